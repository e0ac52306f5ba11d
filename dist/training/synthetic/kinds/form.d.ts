import { type Block } from "../layout.ts";
import { type Pen } from "../pen.ts";
/** A filled or half-filled form: an application, a record sheet, an order form. */
export declare function form(pen: Pen): Block;
