import { type Block } from "../../layout.ts";
import { type Pen } from "../../pen.ts";
/** A till receipt from a shop, a restaurant, a filling station or a car park. */
export declare function receipt(pen: Pen): Block;
