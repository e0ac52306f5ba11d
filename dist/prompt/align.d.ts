import type { Bytes, Span, Spans } from "./spans.ts";
/** One way to read a value off the page: a span for each of its words. */
export type Alignment = Readonly<{
    spans: readonly Span[];
    score: number;
}>;
/**
 * The ways to find `words` on the page, best first; none if one is not printed.
 * `score` says how likely the value's nth word is to come from a span.
 */
export declare function align(spans: Spans, words: readonly Bytes[], score: (span: Span, nth: number) => number): Alignment[];
