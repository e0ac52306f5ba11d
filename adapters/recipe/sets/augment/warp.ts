import { centreX, centreY, enclose, height, median, width } from "../../../../src/document/geometry.ts";
import type { Box } from "../../../../src/document/types.ts";
import type { Random } from "../../../../src/training/random.ts";
import type { Sample } from "../../../../src/training/sample.ts";
import { withBoxes } from "./rewrite.ts";

/** A smooth, increasing map of 0 to `length` onto itself, which widens some stretches and narrows others. */
function wave(length: number, random: Random): (at: number) => number {
  const [turns, strength] = [random.int(1, 3) * Math.PI, random.float(-0.25, 0.25)];
  return (at) => at + ((strength * length) / turns) * Math.sin((turns * at) / length);
}

/**
 * Stretches, bends and slants a page of single words, and shakes their boxes.
 * Shifts and even scaling would change nothing, since boxes are measured against the text's own extent.
 */
export function warp(sample: Sample, random: Random): Sample {
  const boxes = sample.page.segments.map(({ box }) => box);
  const extent = enclose(boxes);
  const [wide, high] = [width(extent) || 1, height(extent) || 1];
  const [across, down] = [wave(wide, random), wave(high, random)];
  const [stretch, leading] = [random.float(0.85, 1.15), random.float(0.95, 1.3)];
  const line = median(boxes.map(height));
  // One end of a line stays within half a line of the other, so that rows remain rows.
  const slant = random.chance(0.4) ? (random.float(-0.45, 0.45) * line) / wide : 0;
  const lean = random.chance(0.3) ? random.float(-0.02, 0.02) : 0;
  const margin = line + 0.02 * high;
  const { page, lessons } = withBoxes(sample, (box): Box => {
    const x = (at: number) => margin + stretch * across(at - extent[0]) + lean * (centreY(box) - extent[1]);
    const y = (at: number) => margin + leading * down(at - extent[1]) + slant * (centreX(box) - extent[0]);
    return [x(box[0]), y(box[1]), x(box[2]), y(box[3])];
  });
  const shake = random.pick([0, 0.03, 0.07]);
  const segments = page.segments.map(({ text, box }) => {
    const by = () => random.float(-shake, shake) * Math.min(width(box), height(box));
    return { text, box: [box[0] + by(), box[1] + by(), box[2] + by(), box[3] + by()] as const };
  });
  return { page: { width: stretch * wide + 2 * margin, height: leading * high + 2 * margin, segments }, lessons };
}
