import type { Box } from "../../document/types.ts";
import type { LabelledDocument } from "../../eval/dataset.ts";
import type { Random } from "../random.ts";
/** A printed key and the values that it is linked to, as a question. */
export type Link = Readonly<{
    /** Where the data set has it. */
    name: string;
    question: string;
    answer: string;
    page: number;
    key: Box;
    boxes: readonly Box[];
    /** The key has several values, or is printed more than once. */
    ambiguous: boolean;
}>;
/** Reads the links between a segment labelled "question" and one labelled "answer". In a wording, `{}` is the key. */
export declare function linksOf({ pages, links }: LabelledDocument, random: Random, wording?: string): Link[];
