import type { Phrase } from "../document/layout.ts";
import type { Box } from "../document/types.ts";
/**
 * For each page, the area that its boxes are measured against: the text's own extent, so that margins and units
 * change nothing. Several pages lie below each other in it, since words with the same box would be confused.
 */
export declare function framesOf(pages: readonly (readonly Phrase[])[]): Box[];
/** A box as shares of the frame, from 0 to 1. */
export declare function intoFrame([left, top, right, bottom]: Box, frame: Box): Box;
export declare function outOfFrame([left, top, right, bottom]: Box, frame: Box): Box;
