import type { Page } from "../document/types.ts";
import type { DraftPage } from "./draft.ts";
/** Gives a draft clean text, upright boxes within the page, a size and an angle. Its order and grouping are kept. */
export declare function buildPage(draft: DraftPage, number: number): Page;
