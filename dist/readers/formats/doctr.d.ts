import { type JsonFormat } from "../fields.ts";
/** docTR and OnnxTR: the export of a document or of one page. */
export declare const doctr: JsonFormat;
