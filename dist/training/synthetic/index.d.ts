import type { Sample } from "../sample.ts";
import { email, letter, memo } from "./kinds/correspondence.ts";
import { form } from "./kinds/form.ts";
import { invoice } from "./kinds/invoice/index.ts";
import { article, report, table } from "./kinds/publication.ts";
import { receipt } from "./kinds/receipt/index.ts";
import { resume } from "./kinds/resume.ts";
import { statement } from "./kinds/statement.ts";
import { type Language } from "./locales.ts";
declare const KINDS: {
    invoice: {
        write: typeof invoice;
        share: number;
        regions: RegExp;
    };
    receipt: {
        write: typeof receipt;
        share: number;
        regions: RegExp;
    };
    form: {
        write: typeof form;
        share: number;
        regions: RegExp;
    };
    statement: {
        write: typeof statement;
        share: number;
        regions: RegExp;
    };
    table: {
        write: typeof table;
        share: number;
        regions: RegExp;
    };
    memo: {
        write: typeof memo;
        share: number;
        regions: RegExp;
    };
    letter: {
        write: typeof letter;
        share: number;
        regions: RegExp;
    };
    email: {
        write: typeof email;
        share: number;
        regions: RegExp;
    };
    report: {
        write: typeof report;
        share: number;
        regions: RegExp;
    };
    resume: {
        write: typeof resume;
        share: number;
        regions: RegExp;
    };
    article: {
        write: typeof article;
        share: number;
        regions: RegExp;
    };
};
export type SyntheticKind = keyof typeof KINDS;
export declare const SYNTHETIC_KINDS: SyntheticKind[];
export type SyntheticSample = Sample & Readonly<{
    kind: SyntheticKind;
    language: Language;
}>;
export type SyntheticOptions = Readonly<{
    /** Left out, the kind is drawn from the seed. */
    kind?: SyntheticKind;
    /** Favours layouts and wordings that never occur otherwise, for tuning. */
    heldOut?: boolean;
}>;
/**
 * Makes up a page of word boxes with lessons on it. The same seed and options give the same sample.
 * This module loads name lists for eleven countries, so import it only where it is needed.
 */
export declare function generateSample(seed: number, options?: SyntheticOptions): SyntheticSample;
export {};
