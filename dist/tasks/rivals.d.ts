import type { Reply } from "./reader.ts";
/** Whether a reply must wait for the others of its round. */
export declare const mayYield: (reply: Reply) => boolean;
/**
 * Fields are read apart from each other, so a blank one can borrow its neighbour's value.
 * A doubtful value gives way to a sure one that cites the very same words.
 */
export declare function settleRivals(replies: readonly Reply[]): Reply[];
