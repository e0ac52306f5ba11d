import { type Block } from "../../layout.ts";
import { type Pen } from "../../pen.ts";
/** An invoice, credit note, quote, purchase order or utility bill, whole or one page of it. */
export declare function invoice(pen: Pen): Block;
