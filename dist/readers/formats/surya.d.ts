import { type JsonFormat } from "../fields.ts";
/** Surya: `results.json`, which lists pages under each input's name, or one of its pages. */
export declare const surya: JsonFormat;
