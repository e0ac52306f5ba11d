import type { Bytes, Span, Spans } from "./spans.ts";

/** One way to read a value off the page: a span for each of its words. */
export type Alignment = Readonly<{ spans: readonly Span[]; score: number }>;

const BEAM = 24;
/** Log odds against a value going on just below where it broke off, and against it going on anywhere else. */
const [WRAP, JUMP] = [-2, -8];

function transition(spans: Spans, from: Span, to: Span): number {
  const [last, next] = [spans.wordOf(from).phrase, spans.wordOf(to).phrase];
  const rows = next.row - last.row;
  if (to.word === from.word + 1 && to.from === 0 && rows === 0) return 0;
  if (to.word === from.word && to.from === from.to) return WRAP;
  if (next.page !== last.page || to.word <= from.word || rows > 4) return JUMP;
  const sameColumn = next.upright[0] < last.upright[2] && last.upright[0] < next.upright[2];
  return sameColumn ? WRAP - rows / 10 : 2 * WRAP;
}

/**
 * The ways to find `words` on the page, best first; none if one is not printed.
 * `score` says how likely the value's nth word is to come from a span.
 */
export function align(spans: Spans, words: readonly Bytes[], score: (span: Span, nth: number) => number): Alignment[] {
  let paths: Alignment[] = [{ spans: [], score: 0 }];
  for (const [nth, word] of words.entries()) {
    const byLastWord = new Map(paths.toReversed().map((path) => [path.spans.at(-1)?.word, path]));
    const beam = paths.slice(0, BEAM);
    paths = spans.occurrences(word).flatMap((span) => {
      const [own, adjacent] = [score(span, nth) - (spans.isWhole(span) ? 0 : 0.5), byLastWord.get(span.word - 1)];
      const total = (path: Alignment): number =>
        path.score + own + (nth > 0 ? transition(spans, path.spans.at(-1)!, span) : 0);
      const best = (adjacent ? [adjacent, ...beam] : beam).reduce((a, b) => (total(b) > total(a) ? b : a));
      return own === -Infinity ? [] : [{ spans: [...best.spans, span], score: total(best) }];
    });
    if (paths.length === 0) break;
    paths.sort((a, b) => b.score - a.score);
  }
  return paths;
}
