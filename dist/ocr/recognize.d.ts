import { type Crop } from "./crop.ts";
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
export type Reading = Readonly<{
    strip: Strip;
    crop: Crop;
    characters: readonly Character[];
    confidence: number;
}>;
export declare function recognizeLine(recognizer: Recognizer, raster: Raster, strip: Strip): Promise<Reading>;
/** Reads a page's lines, and gives them in the same order. */
export declare function recognizeLines(recognizer: Recognizer, raster: Raster, strips: readonly Strip[]): Promise<Readonly<{
    strip: Strip;
    crop: Crop;
    characters: readonly Character[];
    confidence: number;
}>[]>;
export declare function meanConfidence(items: readonly {
    confidence: number;
}[]): number;
/** Greedy CTC over probabilities of shape [steps, classes]: the best class of each step, less repeats and blanks. */
export declare function decode(data: Float32Array, classes: readonly string[]): Character[];
