import type { Draft } from "../draft.ts";
import { type Element } from "../element.ts";
export declare function readPageXml(root: Element): Draft;
