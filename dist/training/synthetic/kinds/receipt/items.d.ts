import { type Block } from "../../layout.js";
import type { Sale } from "./sale.js";
export declare function itemLines(sale: Sale): {
    block: Block;
    cents: number;
};
