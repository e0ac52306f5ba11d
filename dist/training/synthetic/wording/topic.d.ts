/**
 * Wordings separated by "|". One that starts with "~" appears on held-out pages only.
 * Among a topic's asks, one that starts with "*" is too vague to be asked when its value is absent,
 * and one that starts with "@" is a key that only a schema would use.
 */
export type Alternatives = string;
/** Alternatives in each language, in the order of `LANGUAGES`. English stands in for those left out. */
export type Phrase = readonly Alternatives[];
/** Something that can be asked of a page. */
export type Topic = Readonly<{
    /** Schema keys as plain words, and questions, which end in "?". */
    asks: Alternatives;
    /** Descriptions, as a schema would give them. */
    about: Alternatives;
    /** How pages label it. */
    label: Phrase;
}>;
export declare const topic: (asks: Alternatives, about?: Alternatives, ...label: Phrase) => Topic;
/** The topic with further ways to ask for it, which hold on some pages only. */
export declare const alsoAsked: <T extends Topic>(base: T, asks: Alternatives) => T;
/** Every pairing of the names with the patterns, in which "{}" stands for the name. */
export declare function crossed(names: Alternatives, patterns: Alternatives): Alternatives;
