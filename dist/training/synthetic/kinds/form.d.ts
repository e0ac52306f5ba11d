import { type Block } from "../layout.js";
import { type Pen } from "../pen.js";
/** A filled or half-filled form: an application, a record sheet, an order form. */
export declare function form(pen: Pen): Block;
