import { type Block } from "../../layout.ts";
import type { Bill } from "./bill.ts";
/** The issuer's name and address, at the top or left for the foot. */
export declare function letterheadOf(bill: Bill): Block | undefined;
export declare function addressBlocks(bill: Bill, withIssuer: boolean): Block[];
