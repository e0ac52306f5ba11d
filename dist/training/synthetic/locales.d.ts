import type { Faker } from "@faker-js/faker";
/** The order in which every phrase lists its translations. */
export declare const LANGUAGES: readonly ["en", "de", "fr", "nl", "es", "it"];
export type Language = (typeof LANGUAGES)[number];
/** A country's habits. Lists are alternatives separated by "|". */
export type Locale = Readonly<{
    language: Language;
    faker: Faker;
    region: string;
    country: string;
    currency: string;
    symbols: string;
    /** How 1234.5 is written. */
    numbers: string;
    taxes: string;
    rates: readonly number[];
    legalForms: string;
}>;
export declare const LOCALES: readonly (readonly [Locale, number])[];
