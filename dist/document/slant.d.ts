import type { PlacedWord } from "./words.ts";
/**
 * The slant, in degrees clockwise, that is left in these phrases. Their own direction gives it roughly;
 * searching only near that keeps a label from being lined up with the next row's value.
 */
export declare function slantOf(phrases: readonly (readonly PlacedWord[])[]): number;
