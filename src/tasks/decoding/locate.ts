import type { Phrase } from "../../document/layout.ts";
import { align } from "../../prompt/align.ts";
import type { Span, Spans } from "../../prompt/spans.ts";
import { termsOf } from "../ranking.ts";
import type { CopiedWord } from "./copy.ts";
import type { Pointer } from "./pointer.ts";

/** The pointer is trained on a word's first tokens, where the word is chosen. */
const POINTING_TOKENS = 2;
/** Log odds, for each line between them up to `FAR`, against two things on a page belonging together. */
export const LINE_APART = -1;
const FAR = 6;

/** Says where in a passage the model read. Without a pointer, the question's own words stand in for it. */
export class Locator {
  private readonly spans: Spans;
  private readonly pointer: Pointer | undefined;
  private readonly question: string;

  constructor(spans: Spans, pointer: Pointer | undefined, question: string) {
    this.spans = spans;
    this.pointer = pointer;
    this.question = question;
  }

  /** The occurrence of a copied value. `prior` adds log odds; minus infinity rules a place out. */
  value(words: readonly CopiedWord[], prior: (span: Span) => number = () => 0): readonly Span[] | undefined {
    const { spans, pointer } = this;
    const isChoice = words.some((word) => spans.occurrences(word.bytes).length > 1);
    const score = (span: Span, nth: number): number => {
      if (!pointer) return this.#sharedTerms(spans.wordOf(span).phrase);
      const { tokens, states } = words[nth]!;
      const sources = spans.sources(span, tokens.slice(0, POINTING_TOKENS));
      return sources.reduce((sum, position, at) => sum + pointer.score(states[at]!, position), 0) / sources.length;
    };
    const bytes = words.map((word) => word.bytes);
    return align(spans, bytes, (span, nth) => prior(span) + (isChoice ? score(span, nth) : 0))[0]?.spans;
  }

  /** The phrase that the row with this state attends to most, given that it has to do with `value`, if there is one. */
  phrase(state: Float32Array, value?: Phrase): Phrase | undefined {
    const weights = new Map<Phrase, number>();
    for (const { phrase, start, tokens } of this.spans.passage.words) {
      const scores = tokens.map((_, at) => this.pointer?.score(state, start + at) ?? this.#sharedTerms(phrase));
      weights.set(phrase, Math.max(weights.get(phrase) ?? -Infinity, ...scores));
    }
    const odds = (phrase: Phrase): number =>
      weights.get(phrase)! + (value ? LINE_APART * Math.min(FAR, Math.abs(phrase.row - value.row)) : 0);
    return [...weights.keys()].sort((a, b) => odds(b) - odds(a))[0];
  }

  #rows: Map<string, number> | undefined;

  /** The share of the words on a phrase's row that the question has too. */
  #sharedTerms(phrase: Phrase): number {
    const rowOf = ({ page, row }: Phrase): string => `${page} ${row}`;
    if (!this.#rows) {
      const asked = new Set(termsOf(this.question));
      const texts = new Map<string, string>();
      for (const { word, phrase } of this.spans.passage.words) {
        texts.set(rowOf(phrase), `${texts.get(rowOf(phrase)) ?? ""} ${word.text}`);
      }
      const share = (terms: string[]): number => terms.filter((term) => asked.has(term)).length / (terms.length + 1);
      this.#rows = new Map([...texts].map(([row, text]) => [row, share(termsOf(text))]));
    }
    return this.#rows.get(rowOf(phrase))!;
  }
}
