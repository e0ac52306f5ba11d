import { type Draft } from "../draft.js";
import { type Element } from "../element.js";
/** Boxes stay in the file's own unit, which the page's size shares. */
export declare function readAlto(root: Element): Draft;
