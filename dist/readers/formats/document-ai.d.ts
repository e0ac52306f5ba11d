import { type JsonFormat } from "../fields.js";
/** Google Document AI: a `Document`, or its shards. */
export declare const documentAi: JsonFormat;
