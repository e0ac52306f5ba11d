import { type JsonFormat } from "../fields.ts";
/** Azure Document Intelligence (Form Recognizer) 2 to 4, Read, Image Analysis 4 and the legacy OCR service. */
export declare const azure: JsonFormat;
