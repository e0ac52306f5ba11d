import { type Block } from "../../layout.ts";
import type { Bill } from "./bill.ts";
/** Adds what real bills say besides their figures. With `named`, the issuer is named once more. */
export declare function addSmallPrint(bill: Bill, named: boolean): void;
/** The amount due, and perhaps the number and due date, once more: in a box at the top or on a slip at the foot. */
export declare function reminder(bill: Bill, place: "top" | "slip"): Block | undefined;
