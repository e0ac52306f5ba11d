import type { Page } from "../document/types.js";
import type { DraftPage } from "./draft.js";
/** Gives a draft clean text, upright boxes within the page, a size and an angle. Its order and grouping are kept. */
export declare function buildPage(draft: DraftPage, number: number): Page;
