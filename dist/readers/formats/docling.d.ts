import { type JsonFormat } from "../fields.ts";
/** Docling's `DoclingDocument`, whose finest boxes are those of paragraphs and table cells. */
export declare const docling: JsonFormat;
