import { type Task } from "./task.ts";
/** LayoutLLM's geometric layout: where one phrase lies relative to another. */
export declare const relativePosition: Task;
