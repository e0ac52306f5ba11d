import { type Span } from "./layout.ts";
import { type Pen } from "./pen.ts";
import type { Phrase } from "./wording/topic.ts";
/** A pronounceable word that no vocabulary holds. */
export declare function coinage(pen: Pen): string;
/** Fills a pattern: "9" is a digit and "A" a capital letter. */
export declare function code(pen: Pen, patterns?: string): string;
export declare function person(pen: Pen): string;
export declare function brand(pen: Pen): string;
export declare function company(pen: Pen): string;
export declare function phone(pen: Pen): string;
export declare function website(pen: Pen, owner: string): string;
export declare function email(pen: Pen, owner?: string): string;
export type Address = Readonly<{
    whole: Span;
    street: Span;
    city: Span;
    postcode: Span;
    state?: Span;
    country?: Span;
}>;
export declare function address(pen: Pen, separator?: string): Address;
export declare function product(pen: Pen): string;
export declare function service(pen: Pen): string;
/** One of a sector's charges. */
export declare function charge(pen: Pen, sector: Phrase, month: string): string;
/** Sizes and model numbers that make a product's name long, and full of figures. */
export declare function specification(pen: Pen): string;
export declare function food(pen: Pen): string;
/** A few words of running text. */
export declare function words(pen: Pen, low: number, high: number): string;
