import { type JsonFormat } from "../fields.js";
/** Docling's `DoclingDocument`, whose finest boxes are those of paragraphs and table cells. */
export declare const docling: JsonFormat;
