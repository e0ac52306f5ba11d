import { centreX, centreY, height, width } from "./geometry.ts";
import type { Box } from "./types.ts";

/** A box of the given size whose centre is `box`'s, turned clockwise about the origin. */
function moved(box: Box, degrees: number, across: number, down: number): Box {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [x, y] = [centreX(box) * cos - centreY(box) * sin, centreX(box) * sin + centreY(box) * cos];
  return [x - across / 2, y - down / 2, x + across / 2, y + down / 2];
}

function magnitudes(degrees: number): [cos: number, sin: number] {
  return [Math.abs(Math.cos((degrees * Math.PI) / 180)), Math.abs(Math.sin((degrees * Math.PI) / 180))];
}

/** Where text of `length` characters lies once a page whose text is turned by `angle` is set upright. */
export function toUpright(box: Box, angle: number, length: number): Box {
  if (angle === 0) return box;
  const [cos, sin] = magnitudes(angle);
  // A turned w × h rectangle fills a box of w·cos + h·sin by w·sin + h·cos.
  const determinant = cos ** 2 - sin ** 2;
  const across = (width(box) * cos - height(box) * sin) / determinant;
  const down = (height(box) * cos - width(box) * sin) / determinant;
  // Near a diagonal those equations say nothing, and glyphs about half as wide as high are the better guide.
  const aspect = Math.max(length, 1) / 2;
  const usual = (width(box) + height(box)) / ((aspect + 1) * (cos + sin));
  if (Math.abs(determinant) < 0.3 || across <= 0) return moved(box, -angle, aspect * usual, usual);
  return moved(box, -angle, across, Math.max(down, Math.min(usual / 2, height(box), width(box))));
}

/** The inverse of `toUpright`: the box on the displayed page around an upright one. */
export function toDisplayed(box: Box, angle: number): Box {
  if (angle === 0) return box;
  const [cos, sin] = magnitudes(angle);
  return moved(box, angle, width(box) * cos + height(box) * sin, width(box) * sin + height(box) * cos);
}
