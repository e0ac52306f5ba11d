import { CROP_HEIGHT, type Crop, columnsOf, cropLine, STEP, widthFor } from "./crop.ts";
import type { Recognizer } from "./models.ts";
import type { Raster } from "./raster.ts";
import type { Strip } from "./strip.ts";

export type Character = Readonly<{
  text: string;
  /** Where it was read, in the crop's columns. */
  column: number;
  confidence: number;
  /** The highest probability of a space since the character before. */
  spaceBefore: number;
}>;

export type Reading = Readonly<{ strip: Strip; crop: Crop; characters: readonly Character[]; confidence: number }>;

/** Short lines keep several threads busy only when they are read together, up to this many columns at once. */
const BATCH_COLUMNS = 720;
/** Time goes with width, so wide print is narrowed towards this many columns a character, which ordinary print has. */
const PITCH = 2 * STEP;
const MOST_SQUEEZE = 0.75;
/** The longest lines are read as they are until so many characters have shown how wide the print is. */
const PITCH_SAMPLE = 80;

/** Reads lines in one run of the network. None may be longer than the first. */
async function recognizeBatch({ run, classes }: Recognizer, raster: Raster, strips: readonly Strip[], squeeze: number) {
  const width = widthFor(columnsOf(strips[0]!, squeeze));
  const crops = strips.map((strip) => cropLine(raster, strip, columnsOf(strip, squeeze), width));
  const planes = new Float32Array(crops.length * 3 * CROP_HEIGHT * width);
  for (const [index, crop] of crops.entries()) planes.set(crop.planes, index * crop.planes.length);
  const { data } = await run(planes, CROP_HEIGHT, width);
  const size = data.length / crops.length;
  return crops.map((crop, index): Reading => {
    const characters = decode(data.subarray(index * size, (index + 1) * size), classes);
    return { strip: strips[index]!, crop, characters, confidence: meanConfidence(characters) };
  });
}

export async function recognizeLine(recognizer: Recognizer, raster: Raster, strip: Strip): Promise<Reading> {
  return (await recognizeBatch(recognizer, raster, [strip], 1))[0]!;
}

/** Reads a page's lines, and gives them in the same order. */
export async function recognizeLines(recognizer: Recognizer, raster: Raster, strips: readonly Strip[]) {
  const left = strips.toSorted((a, b) => b.length / b.thickness - a.length / a.thickness);
  const readings = new Map<Strip, Reading>();
  const pitches: number[] = [];
  let squeeze = 1;
  while (left.length > 0) {
    const first = columnsOf(left[0]!, squeeze);
    const alike = left
      .slice(0, Math.max(1, BATCH_COLUMNS / widthFor(first)))
      .filter((strip) => columnsOf(strip, squeeze) >= 0.75 * first);
    const batch = await recognizeBatch(recognizer, raster, left.splice(0, alike.length), squeeze);
    for (const reading of batch) readings.set(reading.strip, reading);
    if (pitches.length >= PITCH_SAMPLE) continue;
    pitches.push(...batch.flatMap(pitchesOf));
    if (pitches.length >= PITCH_SAMPLE) squeeze = Math.max(MOST_SQUEEZE, Math.min(1, PITCH / mean(pitches)));
  }
  return strips.map((strip) => readings.get(strip)!);
}

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / Math.max(1, values.length);

/** The columns from each Latin letter or digit to the next one in its word. */
function pitchesOf({ characters }: Reading): number[] {
  return characters.slice(1).flatMap(({ text, column, spaceBefore }, index) => {
    const before = characters[index]!;
    return spaceBefore < 0.1 && /^\w\w$/.test(before.text + text) ? [column - before.column] : [];
  });
}

export function meanConfidence(items: readonly { confidence: number }[]): number {
  return mean(items.map(({ confidence }) => confidence));
}

/** Greedy CTC over probabilities of shape [steps, classes]: the best class of each step, less repeats and blanks. */
export function decode(data: Float32Array, classes: readonly string[]): Character[] {
  const characters: Character[] = [];
  const space = classes.length - 1;
  let [previous, spaceBefore] = [0, 0];
  for (let step = 0; step < data.length / classes.length; step++) {
    const probabilities = data.subarray(step * classes.length, (step + 1) * classes.length);
    const best = argMax(probabilities);
    const [confidence, column] = [probabilities[best]!, (step + 0.5) * STEP];
    if (best === 0 || classes[best]!.trim() === "") {
      spaceBefore = Math.max(spaceBefore, best === 0 ? probabilities[space]! : 1);
    } else if (best === previous) {
      const last = characters.pop()!;
      characters.push({ ...last, column: last.column + STEP / 2, confidence: Math.max(last.confidence, confidence) });
    } else {
      characters.push({ text: classes[best]!, column, confidence, spaceBefore });
      spaceBefore = 0;
    }
    previous = best;
  }
  return characters;
}

/** Stops once the best so far outweighs all that is left, which for Latin text is within the first hundred. */
function argMax(probabilities: Float32Array): number {
  let best = 0;
  let left = 1 - probabilities[0]!;
  for (let index = 1; index < probabilities.length && left > probabilities[best]!; index++) {
    if (probabilities[index]! > probabilities[best]!) best = index;
    left -= probabilities[index]!;
  }
  return best;
}
