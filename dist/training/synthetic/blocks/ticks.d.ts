import { type Block } from "../layout.ts";
import { type Pen } from "../pen.ts";
/** Rows of check boxes, some with none ticked. */
export declare function checkBoxes(pen: Pen): Block;
