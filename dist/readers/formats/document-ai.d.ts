import { type JsonFormat } from "../fields.ts";
/** Google Document AI: a `Document`, or its shards. */
export declare const documentAi: JsonFormat;
