import { type PlacedWord } from "../../ocr/line.ts";
import type { Glyph, Run } from "./glyphs.ts";
/** The glyphs of each word, in drawing order. */
export declare function groupGlyphs(runs: readonly Run[]): Glyph[][];
/** Words into lines. Text that is drawn twice, for bold or a shadow, counts once. */
export declare function toLines(glyphsOfWords: readonly (readonly Glyph[])[]): PlacedWord[][];
