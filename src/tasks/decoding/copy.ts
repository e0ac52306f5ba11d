import type { Format } from "../../prompt/format.ts";
import { type Bytes, bytesOf, type Span, type Spans } from "../../prompt/spans.ts";
import { type Branch, chanceOf, type Step } from "./branch.ts";

/** Longer than a paragraph. A value that gets there is a model going round in circles. */
export const MAX_VALUE_TOKENS = 256;
export const MAX_GUESS = 12;

/** The value that the layout suggests, what would follow it, and the odds at which the model overrules it. */
export type Expected = Readonly<{ tokens: readonly number[]; following: readonly number[]; odds: number }>;

export type CopiedWord = Readonly<{ bytes: Bytes; tokens: readonly number[]; states: readonly Float32Array[] }>;

/** No words means that the document does not say. */
export type Copy = Readonly<{ words: readonly CopiedWord[]; probability: number }>;

/** A word in the making, and the places that it can still come from: any, while it is only a space. */
type OpenWord = CopiedWord & Readonly<{ spans: readonly Span[] }>;

/** What the page has after every one of `spans`, up to the end of their phrase. */
function guessAfter(spans: Spans, word: OpenWord | undefined): number[] {
  const { positions } = spans.passage;
  const followers = (word?.spans ?? []).flatMap((span) => {
    const position = spans.positionAfter(span);
    return position === undefined ? [] : [positions.slice(position, position + MAX_GUESS)];
  });
  const [first = []] = followers;
  const end = first.findIndex(
    (token, at) => typeof token !== "number" || followers.some((other) => other[at] !== token),
  );
  return first.slice(0, end < 0 ? undefined : end) as number[];
}

/** The word after `piece`, or undefined if the page does not go on that way. A space begins a new word. */
function advance(
  spans: Spans,
  word: OpenWord | undefined,
  piece: Bytes,
  token: number,
  step: Step,
): OpenWord | undefined {
  const begins = piece.startsWith(" ");
  if (piece === "" || (begins ? word && !isComplete(spans, word) : !word)) return undefined;
  const before = begins ? undefined : word;
  const added = begins ? piece.slice(1) : piece;
  const places = before?.bytes ? spans.extend(before.spans, added) : spans.beginning(added);
  if (added !== "" && places.length === 0) return undefined;
  return {
    bytes: (before?.bytes ?? "") + added,
    tokens: [...(before?.tokens ?? []), token],
    states: [...(before?.states ?? []), step.state],
    spans: places,
  };
}

const isComplete = (spans: Spans, word: OpenWord): boolean => word.spans.some((span) => spans.mayEnd(span));

/** Prefers the places that follow the word before on the page, which narrows the guesses and nothing else. */
function likeliest(word: OpenWord | undefined, before: OpenWord | undefined): OpenWord | undefined {
  const following = word?.spans.filter((span) => before?.spans.some((last) => last.word + 1 === span.word));
  return word && following?.length ? { ...word, spans: following } : word;
}

/** The ranks of a step's tokens, likeliest first. The expected one counts for more, but not against ending a value. */
function ranksOf(step: Step, expected: number | undefined, odds: number, end: readonly number[]): number[] {
  const [ranks, rank] = [[...step.tokens.keys()], step.tokens.indexOf(expected ?? -1)];
  const isClose = rank > 0 && step.logProbabilities[0]! - step.logProbabilities[rank]! < Math.log(odds);
  return isClose && !end.includes(step.tokens[0]!) ? [rank, ...ranks] : ranks;
}

/**
 * Greedy decoding, held to the page: each word of the value is a word of the passage, or a separable part of one.
 * The mark that ends the value is left for the caller to write.
 */
export async function copyValue(
  branch: Branch,
  spans: Spans,
  { marks, tokenizer }: Format,
  { expected, present }: Readonly<{ expected?: Expected; present?: boolean }>,
): Promise<Copy> {
  let ahead = expected?.tokens;
  const guess = (): number[] | undefined => ahead && [...ahead, ...expected!.following];
  const absent = chanceOf(await branch.next(guess), marks.absent);
  if (absent > 0.5 && !present) return { words: [], probability: absent };
  const words: OpenWord[] = [];
  let probability = 1;
  for (let count = 0; count < MAX_VALUE_TOKENS; count++) {
    const word = words.at(-1);
    const step = await branch.next(() => guess() ?? guessAfter(spans, likeliest(word, words.at(-2))));
    let next: OpenWord | undefined;
    const rank = ranksOf(step, ahead?.[0], expected?.odds ?? 1, marks.end).find((rank) => {
      const token = step.tokens[rank]!;
      if (marks.end.includes(token)) return word !== undefined && isComplete(spans, word);
      next = advance(spans, word, bytesOf(tokenizer, token), token, step);
      return next !== undefined;
    });
    if (rank === undefined) break;
    if (!next) return { words, probability: probability * chanceOf(step, marks.end) };
    probability *= Math.exp(step.logProbabilities[rank]!);
    if (next.tokens.length > 1) words.pop();
    words.push(next);
    branch.write([step.tokens[rank]!]);
    ahead = ahead?.[0] === step.tokens[rank] ? ahead?.slice(1) : undefined;
  }
  // Nothing that the model would write is on the page. Its last word is completed from there, and nothing is vouched for.
  const closed = words.flatMap((word) =>
    word.spans[0] ? [{ ...word, bytes: word.bytes + spans.rest(word.spans[0]) }] : [],
  );
  return { words: closed, probability: closed.length > 0 ? 0 : absent };
}
