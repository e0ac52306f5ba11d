import { type Block } from "../layout.js";
import { type Pen } from "../pen.js";
/** Rows of check boxes, some with none ticked. */
export declare function checkBoxes(pen: Pen): Block;
