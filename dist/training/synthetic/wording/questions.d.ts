import type { Pen } from "../pen.ts";
import type { Topic } from "./topic.ts";
/** One of the topic's schema keys, the first being the most usual. */
export declare function keyFor(pen: Pen, topic: Topic, absent?: boolean, inSchema?: boolean): string | undefined;
/** A key that can follow "the" in a sentence. */
export declare function nounFor(pen: Pen, topic: Topic, absent?: boolean): string | undefined;
/** The topic as a schema's field: by its key, its description, or both. */
export declare function asField(pen: Pen, topic: Topic, absent?: boolean): string | undefined;
/** The topic as a person would ask for it. */
export declare function inWords(pen: Pen, topic: Topic, absent?: boolean): string;
/** A question that quotes a printed label, or a schema key named after it. */
export declare function byLabel(pen: Pen, label: string): string;
export declare function questionFor(pen: Pen, topic: Topic, absent?: boolean): string;
