import { type Block } from "../../layout.js";
import { type Pen } from "../../pen.js";
/** An invoice, credit note, quote, purchase order or utility bill, whole or one page of it. */
export declare function invoice(pen: Pen): Block;
