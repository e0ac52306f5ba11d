import type { Draft } from "../draft.js";
import { type Element } from "../element.js";
export declare function readPageXml(root: Element): Draft;
