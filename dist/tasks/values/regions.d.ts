import type { Order } from "./printed-dates.ts";
export type Region = Readonly<{
    code: string;
    dial: string;
    currency: string;
    orders: readonly Order[];
}>;
export declare const REGIONS: readonly Region[];
export declare const regionOf: (code: string | undefined) => Region | undefined;
/** "Springfield, IL 62704" in any case; or, after a town and a comma, a state's code with any five digits; or military mail. */
export declare const US_ADDRESS: readonly RegExp[];
