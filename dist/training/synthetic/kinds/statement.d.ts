import { type Block } from "../layout.js";
import { type Pen } from "../pen.js";
/** A bank statement or a payslip. */
export declare function statement(pen: Pen): Block;
