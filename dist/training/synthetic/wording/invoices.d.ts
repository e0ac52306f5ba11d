import { type Phrase, type Topic } from "./topic.ts";
export type BillType = "invoice" | "creditNote" | "quote" | "purchaseOrder" | "utilityBill";
export declare const DATE: string[];
export declare const TYPES: Record<BillType, Readonly<{
    title: Phrase;
    number: Topic;
}>>;
export declare const VALID_UNTIL: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: Phrase;
}>;
export declare const ORIGINAL: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: Phrase;
}>;
export declare const METER: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: Phrase;
}>;
export declare const USAGE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: Phrase;
}>;
export declare const PREVIOUS: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: Phrase;
}>;
export declare const IS_PAID: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: Phrase;
}>;
export declare const PAY_BY: string[];
export declare const DAYS: string[];
export declare const CARRIED: string[];
export declare const INTRODUCTIONS: string[];
export declare const AMOUNT_BANNERS: string[];
export declare const EARLY_PAYMENT: string[];
/** Small print whose figures answer nothing. */
export declare const CONDITIONS: string[];
export declare const METHODS: {
    "bank transfer": string[];
    card: string[];
    "direct debit": string[];
    paypal: string[];
};
