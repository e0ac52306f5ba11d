import { type Block } from "../layout.ts";
import { type Pen } from "../pen.ts";
/** A page that is one table, with its caption. */
export declare function table(pen: Pen): Block;
/** A page of a report, a meeting's agenda, or one of the rarer sheets of an office. */
export declare function report(pen: Pen): Block;
/** A newspaper article or the first page of a paper, in two columns. */
export declare function article(pen: Pen): Block;
