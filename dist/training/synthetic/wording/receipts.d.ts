/** Names of businesses, in which "{}" stands for a brand. */
export declare const VENUES: {
    shop: string[];
    restaurant: string[];
    fuel: string[];
    parking: string[];
};
export declare const TITLES: string[];
export declare const WELCOME: string[];
export declare const MODIFIERS: string[];
export declare const SUGGESTED: string[];
export declare const RETURNS: string[];
export declare const OFFERS: string[];
export declare const ITEM_COUNT: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const CARDS: string[];
export declare const SUBTOTAL: string[];
export declare const TOTAL: string[];
export declare const DATE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const TIME: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const RECEIPT_NUMBER: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const CASHIER: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const SERVER: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const TABLE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const GUESTS: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const REGISTER: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const PUMP: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const PLATE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const ENTRY: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const EXIT: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const TIP: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const SERVICE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const ROUNDING: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const CASH: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const CHANGE: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const CARD_DIGITS: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const APPROVAL: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
export declare const SAVINGS: Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: import("./topic.ts").Phrase;
}>;
