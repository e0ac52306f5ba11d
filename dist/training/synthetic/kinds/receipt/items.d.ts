import { type Block } from "../../layout.ts";
import type { Sale } from "./sale.ts";
export declare function itemLines(sale: Sale): {
    block: Block;
    cents: number;
};
