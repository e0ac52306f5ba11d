import type { Draft } from "../draft.ts";
import { type Element } from "../element.ts";
export declare function readHocr(root: Element): Draft;
