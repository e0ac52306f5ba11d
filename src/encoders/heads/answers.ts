import { absent, type Finding } from "../../tasks/decoding/finding.ts";
import type { EncodedPage, WindowRows } from "../encoder.ts";
import { findingOf, softmax } from "./scores.ts";

/** In tokens. */
const LONGEST_ANSWER = 50;

/** The likeliest span of a window, widened to whole words. A model says that there is none by pointing at row 0. */
export function spanOf(page: EncodedPage, { rows, offset, first, count }: WindowRows): Finding {
  const allowed = [rows[0]!, ...rows.slice(offset, offset + count)];
  const [starts, ends] = [0, 1].map((side) => softmax(allowed.map((row) => row[side]!))) as [number[], number[]];
  let best = { start: 0, end: 0, probability: starts[0]! * ends[0]! };
  for (let start = 1; start <= count; start++) {
    for (let end = start; end <= Math.min(count, start + LONGEST_ANSWER - 1); end++) {
      if (starts[start]! * ends[end]! > best.probability)
        best = { start, end, probability: starts[start]! * ends[end]! };
    }
  }
  if (best.start === 0) return absent(best.probability);
  const wordAt = (row: number): number => page.tokens[first + row - 1]!.word;
  return findingOf(page.words.slice(wordAt(best.start), wordAt(best.end) + 1), best.probability);
}

/** The surest answer of any window, or else the least sure of their absences. */
export function surest(findings: readonly Finding[]): Finding {
  const sorted = findings.toSorted((a, b) => b.probability - a.probability);
  return sorted.find(({ text }) => text !== null) ?? sorted.at(-1) ?? absent(1);
}
