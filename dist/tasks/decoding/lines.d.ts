import { type Phrase } from "../../document/layout.ts";
import type { Passage } from "../../prompt/format.ts";
import type { Finding } from "./finding.ts";
/** A cell as the layout suggests it: its words, which may be none, and the line where they stand. */
export type LikelyCell = Readonly<{
    words: readonly string[];
    line: number;
}>;
export type LikelyRow = Readonly<{
    /** Undefined where the layout suggests nothing. */
    cells: readonly (LikelyCell | undefined)[];
    /** It has several columns of figures, and so is unlikely to be a total. */
    isSure: boolean;
}>;
/** The lines of a passage. From one row of a table, they suggest the next. */
export declare class Lines {
    #private;
    constructor({ words }: Passage);
    indexOf(phrase: Phrase): number;
    /** The row's cells, moved down to the next line that has the same columns as its line of figures. */
    after(row: readonly Finding[]): LikelyRow | undefined;
}
