import type { Pen } from "../pen.ts";
/** The text with its words cut short where a short form is usual, each followed by `stop`. */
export declare function abbreviated(pen: Pen, text: string, stop?: string): string;
/** A key as programmers write them: mostly as it is, or cut short, run together or with an affix. */
export declare function respelled(pen: Pen, key: string): string;
/** A question as people type them: mostly as it is, or carelessly, or with words around it. */
export declare function retyped(pen: Pen, question: string): string;
