import { type Phrase } from "../../document/layout.ts";
import type { Box } from "../../document/types.ts";
import type { Source } from "../pack.ts";
import type { Random } from "../random.ts";
import type { Copied, Sample } from "../sample.ts";
/** Makes lessons of a page's own text and boxes, and may mask or drop phrases. With no lessons, the page is unfit. */
export type Task = (phrases: readonly Phrase[], random: Random) => Omit<Sample, "page">;
/** Draws until there is something to teach, since the trainer takes an example without answers for a warm-up. */
export declare function withLessons(draw: Source["draw"]): Source["draw"];
/** Draws pages, and teaches `task` in place of their own lessons. */
export declare function teaching(task: Task, pages: Source["draw"]): Source["draw"];
/** An upright box among `phrases`, in the digits that the model writes boxes in. */
export declare const spokenBox: (box: Box, phrases: readonly Phrase[]) => string;
export declare const copyOf: ({ words }: Phrase) => Copied;
/** Tells whether a text occurs just once among the phrases, in any case and also as a part of a word. */
export declare function printedOnce(phrases: readonly Phrase[]): (text: string) => boolean;
/** The phrases that a question can name by quoting them. */
export declare function quotable(phrases: readonly Phrase[]): Phrase[];
