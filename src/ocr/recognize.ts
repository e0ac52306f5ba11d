import { CROP_HEIGHT, type Crop, cropLine, STEP } from "./crop.js";
import type { Recognizer } from "./models.js";
import type { Output } from "./network.js";
import type { Raster } from "./raster.js";
import type { Strip } from "./strip.js";

export type Character = Readonly<{
  text: string;
  /** Where it was read, in the crop's columns. */
  column: number;
  confidence: number;
  /** The highest probability of a space since the character before. */
  spaceBefore: number;
}>;

export type Reading = Readonly<{ strip: Strip; crop: Crop; characters: readonly Character[]; confidence: number }>;

export async function recognizeLine({ run, classes }: Recognizer, raster: Raster, strip: Strip): Promise<Reading> {
  const crop = cropLine(raster, strip);
  const characters = decode(await run(crop.planes, CROP_HEIGHT, crop.width), classes);
  return { strip, crop, characters, confidence: meanConfidence(characters) };
}

export function meanConfidence(items: readonly { confidence: number }[]): number {
  return items.reduce((sum, { confidence }) => sum + confidence, 0) / Math.max(1, items.length);
}

/** Greedy CTC over probabilities of shape [1, steps, classes]: the best class of each step, less repeats and blanks. */
export function decode({ data }: Output, classes: readonly string[]): Character[] {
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
