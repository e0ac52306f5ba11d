import type { Pen } from "../pen.ts";
import type { Topic } from "./topic.ts";
/** A topic and its value as it was read: null where the page gives none, undefined where it was not printed. */
type Fact = Readonly<{
    topic: Topic;
    text: string | null | undefined;
}>;
type Check<T> = Readonly<{
    question: string;
    holds: boolean;
    fact: T;
}>;
/** A yes-or-no question on one of the facts: whether it is given, or whether it has some value. */
export declare function checkOn<T extends Fact>(pen: Pen, facts: readonly T[]): Check<T> | undefined;
export {};
