import type { Draft } from "../draft.js";
import { type Element } from "../element.js";
export declare function readHocr(root: Element): Draft;
