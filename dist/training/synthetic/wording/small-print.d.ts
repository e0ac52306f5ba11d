import { type Phrase, type Topic } from "./topic.ts";
/** Sentences whose figures answer nothing. "{}" stands for a number of days. */
export declare const LEGAL: Phrase;
export declare const OPENINGS: Phrase;
/** Lines that name the issuer once more. */
export declare const PAYEE: Phrase;
export declare const [DIRECTOR, SEAT]: [Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: Phrase;
}>, Readonly<{
    asks: import("./topic.ts").Alternatives;
    about: import("./topic.ts").Alternatives;
    label: Phrase;
}>];
export declare const STUBS: Phrase;
/** Numbers that stand beside an invoice's own and are easily taken for it. */
export declare const OTHER_NUMBERS: readonly Topic[];
/** Dates that are neither the day of issue nor the due date. */
export declare const OTHER_DATES: readonly Topic[];
export declare const SURCHARGES: readonly Topic[];
/** Lines on a till receipt that answer nothing. In their digits "9" is any digit. */
export declare const TILL_HEADS: Phrase;
export declare const TILL_FEET: Phrase;
export declare const SLIP_LINES = "Entry Method: Chip|Contactless|Swiped|AID: A000000009999|TVR 0000009000|TID: 99999999|MID: 9999999999|Batch 999|Trace 999999|APPROVED|Response: 00|PIN verified|Seq 9999|Mode: Issuer";
