import { type JsonFormat } from "../fields.ts";
/** Our own `Document`. Other members, such as a data set's labels, are left out. */
export declare const laytext: JsonFormat;
