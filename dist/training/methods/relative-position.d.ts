import { type Task } from "./task.js";
/** LayoutLLM's geometric layout: where one phrase lies relative to another. */
export declare const relativePosition: Task;
