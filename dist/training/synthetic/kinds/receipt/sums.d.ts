import { type Block, type Maybe } from "../../layout.js";
import type { Sale } from "./sale.js";
export declare function totalsBlocks(sale: Sale, cents: number): Maybe<Block>[];
