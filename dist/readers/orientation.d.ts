import type { DraftSegment } from "./draft.ts";
/** The direction of most of the text, in degrees clockwise. A stamp or a note up the margin is outvoted. */
export declare function textAngle(segments: readonly DraftSegment[]): number;
/** The page's width over its height, for coordinates in fractions: the ratio that gives glyphs their usual shape. */
export declare function estimateAspect(segments: readonly DraftSegment[]): number;
