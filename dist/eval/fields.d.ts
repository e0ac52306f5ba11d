import type { Answer } from "../tasks/answer.ts";
import type { Judgement } from "./judgement.ts";
export type Extracted = Readonly<{
    data: unknown;
    fields: Readonly<Record<string, Answer>>;
}>;
/** Judges every labelled value, and every cell of a surplus row. `skipped` holds paths into the labels. */
export declare function judgeFields(labels: object, { data, fields }: Extracted, skipped?: readonly string[]): Judgement[];
