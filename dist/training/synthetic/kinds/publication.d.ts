import { type Block } from "../layout.js";
import { type Pen } from "../pen.js";
/** A page that is one table, with its caption. */
export declare function table(pen: Pen): Block;
/** A page of a report, or a meeting's agenda. */
export declare function report(pen: Pen): Block;
/** A newspaper article or the first page of a paper, in two columns. */
export declare function article(pen: Pen): Block;
export declare function resume(pen: Pen): Block;
