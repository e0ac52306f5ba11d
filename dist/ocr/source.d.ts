import type { Box, Page } from "../document/types.ts";
import type { OcrModels } from "./models.ts";
import type { Raster } from "./raster.ts";
export type Draft = Readonly<{
    /** What the page says without OCR. */
    page: Page;
    /** The region that is left for OCR to read. */
    unread?: Box;
    /** The places within it whose text `page` has already. */
    known?: readonly Box[];
}>;
/** An open PDF or image file. Pages count from 1. */
export interface PageSource {
    /** The pages that the caller selected. */
    readonly numbers: readonly number[];
    draft(number: number): Promise<Draft>;
    /** Draws a region of the displayed page with at most `pixels` pixels. An image is always drawn whole. */
    draw(number: number, region: Box, pixels: number): Promise<Raster>;
    close?(): void;
}
/** Adds to a draft the words that OCR finds in its unread region and that it does not have already. */
export declare function completePage(source: PageSource, number: number, draft: Draft, models: OcrModels): Promise<Page>;
