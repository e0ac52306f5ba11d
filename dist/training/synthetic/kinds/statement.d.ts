import { type Block } from "../layout.ts";
import { type Pen } from "../pen.ts";
/** A bank statement or a payslip. */
export declare function statement(pen: Pen): Block;
