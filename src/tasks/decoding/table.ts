import type { Format } from "../../prompt/format.js";
import type { Span, Spans } from "../../prompt/spans.js";
import { type Branch, chanceOf } from "./branch.js";
import { copyValue, MAX_VALUE_TOKENS } from "./copy.js";
import { absent, copied, type Finding, type Table } from "./finding.js";
import { LINE_APART, type Locator } from "./locate.js";

/** Past this many positions a table goes on from its last row, so that its length costs no memory. */
const REMEMBERED = 640;

/** The positions that a table with these cues needs beyond its prompt. */
export const tableRoom = (cues: readonly (readonly number[])[]): number =>
  REMEMBERED + 2 * MAX_VALUE_TOKENS + 2 * cues.reduce((sum, cue) => sum + cue.length + 8, 0);

export type TableTools = Readonly<{ branch: Branch; spans: Spans; locator: Locator; format: Format }>;

/** Reads rows until the model has no more, or until it gives one of which nothing is new. */
export async function readTable(
  tools: TableTools,
  prompt: readonly number[],
  cues: readonly number[][],
): Promise<Table> {
  const { branch, format } = tools;
  const rows: Finding[][] = [];
  const taken = cues.map(() => new Set<string>());
  let probability = 1;
  for (;;) {
    const step = await branch.next();
    const [more, done] = [chanceOf(step, [format.marks.row]), chanceOf(step, format.marks.absent)];
    probability *= Math.max(more, done);
    if (more <= done) return { rows, probability };
    const { cells, tokens, isNew } = await readRow(tools, cues, taken);
    if (!isNew) return { rows, probability: probability * done };
    rows.push(cells);
    if (branch.length > prompt.length + REMEMBERED) {
      branch.clear();
      branch.write([...prompt, ...tokens]);
    }
  }
}

/** `taken` holds, for each column, where its earlier cells begin. */
async function readRow(
  { branch, spans, locator, format }: TableTools,
  cues: readonly number[][],
  taken: Set<string>[],
) {
  const { row: rowMark, end } = format.marks;
  const [cells, tokens]: [Finding[], number[]] = [[], [rowMark]];
  const keyOf = (span: Span): string => `${span.word} ${span.from}`;
  let [line, isNew]: [number | undefined, boolean] = [undefined, false];
  branch.write([rowMark]);
  for (const [column, cue] of cues.entries()) {
    branch.write(cue);
    const { words, probability } = await copyValue(branch, spans, format);
    const closing = words.length > 0 ? end.slice(0, 1) : format.emptyCell;
    branch.write(closing);
    tokens.push(...cue, ...words.flatMap((word) => word.tokens), ...closing);
    if (words.length === 0) {
      cells.push(absent(probability));
      continue;
    }
    const near = (span: Span): number =>
      line === undefined ? 0 : (LINE_APART * Math.abs(spans.wordOf(span).phrase.row - line)) / words.length;
    const fresh = locator.value(words, (span) => (taken[column]!.has(keyOf(span)) ? -Infinity : near(span)));
    // A value that is printed once may belong to several rows, such as the date above a day's transactions.
    const found = fresh ?? locator.value(words, near)!;
    for (const span of found) taken[column]!.add(keyOf(span));
    if (fresh) [line, isNew] = [line ?? spans.wordOf(found[0]!).phrase.row, true];
    cells.push(copied(spans, found, probability));
  }
  return { cells, tokens, isNew };
}
