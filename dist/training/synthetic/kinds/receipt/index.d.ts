import { type Block } from "../../layout.js";
import { type Pen } from "../../pen.js";
/** A till receipt from a shop, a restaurant, a filling station or a car park. */
export declare function receipt(pen: Pen): Block;
