import { type FileInput } from "./bytes.ts";
import { type ReadOptions } from "./options.ts";
/** `width` and `height` are in the units of the page's boxes. The PNG has the same shape, at its own resolution. */
export type RenderedPage = Readonly<{
    png: Uint8Array;
    width: number;
    height: number;
}>;
/** Draws one page of a PDF or an image as it is displayed, with at most 4 megapixels. It needs no OCR models. */
export declare function renderPage(input: FileInput, page: number, options?: ReadOptions): Promise<RenderedPage>;
/** One page squeezed into a square, as RGB bytes. */
export declare function squarePicture(input: FileInput, page: number, side: number, options?: ReadOptions): Promise<Uint8Array>;
