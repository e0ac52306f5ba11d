import type { Answer } from "../tasks/answer.ts";
/** An answer for people: its text alone on the first line, then its confidence and where it stands. */
export declare function answerLines({ text, confidence, evidence, derived, coordinates, explanation }: Answer): string[];
