import type { Box } from "../../document/types.ts";
import type { PdfPage } from "./document.ts";
/** An embedded image: its handle, its visible box and its own pixel count. */
export type Picture = Readonly<{
    object: number;
    box: Box;
    pixels: number;
    pixelsPerPoint: number;
}>;
/** What a page draws besides text. `outlines` are the paths intricate enough to be letters, with their segments. */
export type Graphics = Readonly<{
    pictures: Picture[];
    outlines: {
        box: Box;
        segments: number;
    }[];
}>;
export declare const area: (box: Box) => number;
/** The part of a box that lies on the page. */
export declare function visiblePart([left, top, right, bottom]: Box, page: PdfPage): Box;
/** An object's least and greatest x and y, in the coordinates of whatever holds it. */
export declare function boundsOf({ pdfium }: PdfPage, object: number): Box;
export declare function readGraphics(page: PdfPage): Graphics;
