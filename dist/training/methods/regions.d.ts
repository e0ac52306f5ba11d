import type { Box, Page } from "../../document/types.ts";
import type { Random } from "../random.ts";
import type { Copied, Sample } from "../sample.ts";
export type Region = Readonly<{
    kind: string;
    box: Box;
}>;
/** A table's cells by row and column, headings included. `null` is an empty cell. */
export type Grid = readonly (readonly (Copied | null)[])[];
/** LayoutLLM's layout analysis: which of `kinds` the region in a box is. Common kinds are asked no more than rare ones. */
export declare function regionKinds(page: Page, regions: readonly Region[], kinds: readonly string[], random: Random): Sample;
/** LayoutLLM's table understanding: a table's size, and its cells, a row and a column by number, counting from 1. */
export declare function tableCells(page: Page, grid: Grid, random: Random): Sample;
