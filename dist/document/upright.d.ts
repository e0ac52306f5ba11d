import type { Box } from "./types.ts";
/** Where text of `length` characters lies once a page whose text is turned by `angle` is set upright. */
export declare function toUpright(box: Box, angle: number, length: number): Box;
/** The inverse of `toUpright`: the box on the displayed page around an upright one. */
export declare function toDisplayed(box: Box, angle: number): Box;
