import { type Task } from "./task.ts";
/** LayoutLLM's text and layout reconstruction: write out a stretch of a page in reading order, with its boxes. */
export declare const reconstruction: Task;
