import { type Maker } from "./forms.ts";
/** A sentence, then for each "{}" in it what fills it and how to ask for that. "#" stands for the subject. */
export type Statement = readonly [sentences: string, ...slots: (readonly [Maker, asks: string])[]];
export declare const STATEMENTS: readonly Statement[];
/** Statements that take any regular verb, for which "%" stands. Each of their questions names its subject. */
export declare const TEMPLATES: readonly Statement[];
/** Sentences that answer nothing. */
export declare const FILLERS = "Thank you for your interest in the #.|I hope this is helpful.|Let me know if you have any questions.|We look forward to hearing from you.|As discussed, the # needs further review.|The results so far are encouraging.|No decision has been made on the #.|Further details will follow.";
export declare const HEADLINES = "# Review|Update on the #|Proposed # Changes|# Results|New # Plan|Notes on # Testing|The Future of the #|Annual # Summary|# and #|Effects of # on #|#|# Status|Request for #|A Comparison of # with #|#: Phase II|Guidelines for #|# by #|Revised # Schedule|~# Outlook";
