import { type JsonFormat } from "../fields.js";
/** docTR and OnnxTR: the export of a document or of one page. */
export declare const doctr: JsonFormat;
