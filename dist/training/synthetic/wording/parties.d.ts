import { type Phrase, type Topic } from "./topic.ts";
/** A party to a document: its name as a topic, and the nouns from which the keys of its details are built. */
export type Role = Topic & Readonly<{
    nouns: string;
}>;
export declare const role: (nouns: string, asks: string, about: string, ...label: Phrase) => Role;
export declare const SELLER: Role;
export declare const BUYER: Role;
export declare const SHIP_TO: Role;
export declare const MERCHANT: Role;
/** A party's details. In their asks and descriptions "{}" stands for the party. */
export declare const DETAILS: {
    address: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: Phrase;
    }>;
    street: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: Phrase;
    }>;
    city: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: Phrase;
    }>;
    postcode: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: Phrase;
    }>;
    state: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: Phrase;
    }>;
    country: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: Phrase;
    }>;
    contact: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: Phrase;
    }>;
    phone: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: Phrase;
    }>;
    fax: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: Phrase;
    }>;
    email: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: Phrase;
    }>;
    website: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: Phrase;
    }>;
    taxId: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: Phrase;
    }>;
    registration: Readonly<{
        asks: import("./topic.ts").Alternatives;
        about: import("./topic.ts").Alternatives;
        label: Phrase;
    }>;
};
/** A detail of one party. With `bare`, keys that name no party mean this one. */
export declare function detailOf({ nouns }: Role, detail: Topic, bare?: boolean): Topic;
