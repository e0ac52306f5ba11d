import type { Glyph, Run } from "./glyphs.ts";
/**
 * Invisible text is some other engine's OCR, of unknown quality, or words that no reader of the page would see. It is
 * kept only when it is in a script that our recogniser does not know.
 */
export declare function withoutHiddenText(runs: readonly Run[]): readonly Run[];
/** Gives a test of whether a word's characters differ from what its glyphs show, so that OCR must read it. */
export declare function garbledTest(runs: readonly Run[]): (word: readonly Glyph[]) => boolean;
