import { type Block } from "../../layout.js";
import type { Bill } from "./bill.js";
export declare function totalsBlock(bill: Bill, net: number): Block;
export declare function carriedForward(bill: Bill, cents: number): Block;
