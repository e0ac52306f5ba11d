import { type PlacedWord } from "./line.ts";
import { type Reading } from "./recognize.ts";
/** Splits a line into words. The recogniser's steps place each roughly, and the ink gives its ends. */
export declare function toWords({ strip, crop, characters }: Reading): PlacedWord[];
