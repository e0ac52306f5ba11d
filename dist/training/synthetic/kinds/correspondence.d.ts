import { type Block } from "../layout.ts";
import { type Pen } from "../pen.ts";
export declare function letter(pen: Pen): Block;
export declare function email(pen: Pen): Block;
/** A memo or a fax cover sheet. */
export declare function memo(pen: Pen): Block;
