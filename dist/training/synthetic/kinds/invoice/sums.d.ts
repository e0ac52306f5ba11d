import { type Block } from "../../layout.ts";
import type { Bill } from "./bill.ts";
/** `atOtherRate` is the part of the net amount that is taxed at the bill's second rate. */
export declare function totalsBlock(bill: Bill, net: number, atOtherRate?: number): Block;
export declare function carriedForward(bill: Bill, cents: number): Block;
