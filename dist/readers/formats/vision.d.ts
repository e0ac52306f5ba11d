import { type JsonFormat } from "../fields.ts";
/** Google Cloud Vision: the response for an image or a file, alone or in a batch. */
export declare const vision: JsonFormat;
