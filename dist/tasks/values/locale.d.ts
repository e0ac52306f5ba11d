import type { Mark } from "./number.ts";
import type { Order } from "./printed-dates.ts";
export type Customs = Readonly<{
    language: string;
    decimal?: Mark;
    order?: Order;
    currency?: string;
}>;
/** How a BCP 47 locale writes values. */
export declare function customsOf(tag: string): Customs;
export declare function decimalMarkOf(locale: string): Mark;
/** The main language of a country, as a locale. */
export declare const localeOf: (region: string) => Intl.Locale;
