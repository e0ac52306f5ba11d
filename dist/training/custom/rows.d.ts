import type { Spot } from "./finder.ts";
/** For each cell of a row, every place that prints its value. */
type Candidates = readonly (readonly Spot[])[];
/** For each cell, where it is. */
export type PlacedRow = readonly (Spot | undefined)[];
/** Decides which occurrence of each value is its cell: those near each other, in their columns, each used once. */
export declare function placeRows(rows: readonly Candidates[]): PlacedRow[];
export {};
