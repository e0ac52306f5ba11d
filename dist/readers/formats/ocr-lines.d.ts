import { type JsonFormat } from "../fields.ts";
/** PaddleOCR, RapidOCR and EasyOCR, which give lines and no page size. Each part is a page; a blank one is null or []. */
export declare const ocrLines: JsonFormat;
