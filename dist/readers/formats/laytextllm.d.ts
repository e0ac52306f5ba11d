import { type JsonFormat } from "../fields.ts";
/** A record of LayTextLLM's data sets, or several that ask about the same page. */
export declare const layTextLlm: JsonFormat;
