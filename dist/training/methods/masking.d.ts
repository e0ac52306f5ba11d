import { type Task } from "./task.ts";
export declare const MASK = "[M]";
/** LayoutLLM's masked text: a word in each of a few phrases gives way to a mask, and is asked for by that phrase's box. */
export declare const maskedText: Task;
/**
 * LayoutLLM's masked position: a few phrases get the box 0, 0, 0, 0, and are asked for by their text.
 * Their words keep their boxes, which the model is not shown, so a source must have every answer's box written.
 */
export declare const maskedBoxes: Task;
/** DocLLM's block infilling: each of a few blocks gives way to one mask with the block's box, and is written out. */
export declare const infilling: Task;
