import { type Draft } from "../draft.ts";
import { type Element } from "../element.ts";
/** Boxes stay in the file's own unit, which the page's size shares. */
export declare function readAlto(root: Element): Draft;
