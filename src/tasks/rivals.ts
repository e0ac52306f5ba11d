import type { Answer } from "./answer.ts";
import type { Reply } from "./reader.ts";

/** The confidence from which a value keeps its words, whatever other fields say. */
const SURE = 0.9;

const copiedIn = (reply: Reply): Answer | undefined =>
  reply.kind === "value" && reply.answer.text !== null && !reply.answer.derived ? reply.answer : undefined;

const placeOf = ({ evidence }: Answer): string => JSON.stringify(evidence);

/** Whether a reply must wait for the others of its round. */
export const mayYield = (reply: Reply): boolean => (copiedIn(reply)?.confidence ?? 1) < SURE;

/**
 * Fields are read apart from each other, so a blank one can borrow its neighbour's value.
 * A doubtful value gives way to a sure one that cites the very same words.
 */
export function settleRivals(replies: readonly Reply[]): Reply[] {
  const claimed = new Set(replies.flatMap((reply) => (mayYield(reply) ? [] : (copiedIn(reply) ?? []))).map(placeOf));
  return replies.map((reply) => {
    const answer = copiedIn(reply);
    if (!answer || !mayYield(reply) || !claimed.has(placeOf(answer))) return reply;
    const explanation = answer.explanation && { ...answer.explanation, type: "absent" as const, answer: null };
    // The field may well be printed elsewhere, so its absence is never sure.
    const confidence = Math.min(0.5, Number((1 - answer.confidence).toFixed(4)));
    return { kind: "value", answer: { text: null, confidence, evidence: [], ...(explanation && { explanation }) } };
  });
}
