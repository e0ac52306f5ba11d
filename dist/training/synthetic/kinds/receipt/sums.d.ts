import { type Block, type Maybe } from "../../layout.ts";
import type { Sale } from "./sale.ts";
export declare function totalsBlocks(sale: Sale, cents: number): Maybe<Block>[];
