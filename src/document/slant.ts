import { centreX, centreY, height, median } from "./geometry.ts";
import type { PlacedWord } from "./words.ts";

const SEARCH_DEGREES = [-0.9, -0.6, -0.3, 0, 0.3, 0.6, 0.9];

/** How tightly the words gather into lines that fall by `degrees`. */
function sharpness(words: readonly PlacedWord[], degrees: number, lineHeight: number): number {
  const slope = Math.tan((degrees * Math.PI) / 180);
  const levels = words.map(({ upright }) => centreY(upright) - slope * centreX(upright)).sort((a, b) => a - b);
  let sum = 0;
  levels.forEach((level, index) => {
    for (const next of levels.slice(index + 1, index + 12)) sum += Math.max(0, 1 - (next - level) / (lineHeight / 2));
  });
  return sum;
}

/**
 * The slant, in degrees clockwise, that is left in these phrases. Their own direction gives it roughly;
 * searching only near that keeps a label from being lined up with the next row's value.
 */
export function slantOf(phrases: readonly (readonly PlacedWord[])[]): number {
  const directions = phrases.flatMap((words) => {
    const [first, last] = [words[0]!.upright, words.at(-1)!.upright];
    const run = centreX(last) - centreX(first);
    return run > 2 * height(first) ? [(Math.atan2(centreY(last) - centreY(first), run) * 180) / Math.PI] : [];
  });
  if (directions.length < 3) return 0;
  const words = phrases.flat();
  const [rough, lineHeight] = [median(directions), median(words.map((word) => height(word.upright)))];
  let [slant, best] = [0, 1.05 * sharpness(words, 0, lineHeight)];
  for (const offset of SEARCH_DEGREES) {
    const score = sharpness(words, rough + offset, lineHeight);
    if (score > best) [slant, best] = [rough + offset, score];
  }
  return slant;
}
