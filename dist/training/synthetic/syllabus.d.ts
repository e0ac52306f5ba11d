import type { Lesson } from "../sample.ts";
import { type Maybe, type Span } from "./layout.ts";
import type { Pen } from "./pen.ts";
import type { Scan } from "./scan.ts";
import type { Topic } from "./wording/topic.ts";
/** A column of a table: its cells are null or missing where nothing is printed. */
export type Column = Readonly<{
    topic: Topic;
    cells: readonly Maybe<Span>[];
    header?: Span;
}>;
/** Everything that could be taught on a page, from which a few lessons are drawn. */
export declare class Syllabus {
    #private;
    /** How often a labelled value is asked for by quoting its label. */
    quoting: number;
    constructor(pen: Pen);
    /** A printed label. One that is printed twice is never quoted in a question. */
    label(text: string): Span;
    /** A value to copy, or with none a question that the page does not answer. */
    value(topic: Topic, value: Maybe<Span>, weight?: number, label?: Span, quotable?: boolean): void;
    /** A value under a label that names other values too, such as a column's header, and so cannot stand for it. */
    under(topic: Topic, value: Maybe<Span>, weight: number, label: Span | undefined): void;
    /** A question that quotes a label which the page lacks. */
    missingLabel(label: string, weight?: number): void;
    /** A question that makes sense only after an earlier one. */
    followUp(earlier: Topic, answer: Span, question: string, value: Maybe<Span>, weight?: number): void;
    /** A question in words whose answer is formed, such as a count. */
    formed(topic: Topic, answer: string, support: readonly Maybe<Span>[], weight?: number): void;
    choice(topic: Topic, options: readonly string[], answer: Maybe<string>, support: Maybe<Span>, weight?: number): void;
    /** A choice between the right option, if the page gives one, and a few of the others. */
    among(topic: Topic, all: readonly string[], answer: Maybe<string>, support: Maybe<Span>, weight?: number): void;
    /** A boolean field, and now and then the same as a question. An undefined answer is one the page does not give. */
    yesNo(topic: Topic, answer: boolean | undefined, support: Maybe<Span>, weight?: number): void;
    /** A table's rows, in the given columns. With no cells it teaches the empty reply. */
    rows(topic: Topic, columns: readonly Column[], weight?: number, exactKeys?: boolean): void;
    list(topic: Topic, cells: readonly Maybe<Span>[], weight?: number): void;
    /** Draws the page's lessons, favouring those of greater weight. */
    lessons(scan: Scan): Lesson[];
}
