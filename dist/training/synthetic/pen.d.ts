import type { Faker } from "@faker-js/faker";
import type { Random } from "../random.ts";
import { type Align, type Block, type Font, type Maybe, type Span, type Text } from "./layout.ts";
import { type Locale } from "./locales.ts";
import { Syllabus } from "./syllabus.ts";
import type { Alternatives, Phrase, Topic } from "./wording/topic.ts";
/** A value as printed, such as "$9.00", and the part of it that answers a question. */
export type Printed = Readonly<{
    text: Text;
    value: Span;
}>;
/** A label and what is printed for it, which is nothing in a blank field. */
export type Field = Readonly<{
    label: Span;
    value: Text;
}>;
export declare function printed(content: Text, before?: Text, after?: Text): Printed;
export declare const spanOf: (shown: Maybe<Printed>) => Span | undefined;
export declare const textOf: (shown: Maybe<Printed>) => Text;
export declare const capitalised: (text: string) => string;
export declare const titleCase: (text: string) => string;
/** One page's author: its language, type and habits, and the syllabus that grows as it writes. */
export declare class Pen {
    #private;
    readonly syllabus: Syllabus;
    readonly faker: Faker;
    readonly font: Font;
    /** What follows a label. */
    colon: string;
    /** The width that content is laid out for, where body type has size 10. */
    readonly width: number;
    /** Extra room between fields, as forms leave for handwriting. */
    airiness: number;
    readonly random: Random;
    readonly locale: Locale;
    readonly heldOut: boolean;
    constructor(random: Random, locale: Locale, heldOut: boolean, narrow: boolean);
    /** Whether to print an optional part: sparse pages leave out more. */
    maybe(probability: number): boolean;
    /** One of the wordings that this page may use. Held-out pages favour those kept for them. */
    pick<T extends string = string>(alternatives: Alternatives | readonly (T | `~${T}`)[]): T;
    say(phrase: Phrase): string;
    /** The phrase with each "{}" replaced by the next part. */
    sentence(phrase: Phrase, ...parts: Text[]): Text;
    /** Text in this page's case. */
    cased(text: string): string;
    label(wording: Phrase | string): Span;
    /** A labelled value that lessons may ask for. Without a value the field is blank. */
    field(topic: Topic, value: Maybe<Printed | string>, weight?: number, label?: Readonly<{
        content: Text;
    }>): Field;
    /** With the given probability a field, and otherwise a lesson that the page does not say. */
    optional(probability: number, topic: Topic, value: () => Printed | string, weight?: number): Field | undefined;
    /** A value with no label. */
    fact(topic: Topic, content: Text, weight?: number): Span;
    write(text: Text, options?: Readonly<{
        scale?: number;
        width?: number;
        align?: Align;
    }>): Block;
}
