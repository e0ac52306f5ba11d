import { centreY, containsCentre, height } from "../../../src/document/geometry.ts";
import type { Box, Page, Segment, Word } from "../../../src/document/types.ts";
import { placeWords } from "../../../src/document/words.ts";
import { similarity } from "../../../src/eval/anls.ts";
import type { Copied } from "../../../src/training/sample.ts";

/** A stretch of a sheet's text, with the boxes of the words that it touches. */
export type Span = Readonly<{ text: string; boxes: readonly Box[]; start: number; end: number; row: number }>;

type PlacedWord = Word & Readonly<{ start: number; end: number; row: number }>;

/** Pages are cropped to about this many positions, unless another budget is given. */
const BUDGET = 450;
/** The longest page that is taught, in positions. */
export const LONGEST = 1400;

/** A page as rows of text, so that patterns can find words and their boxes. */
export class Sheet {
  readonly rows: readonly (readonly Segment[])[];
  readonly lines: readonly string[];
  readonly text: string;
  readonly #words: PlacedWord[] = [];
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
    const placed = new Map(page.segments.map((segment) => [segment, wordsOf(segment)]));
    this.rows = rowsOf(page.segments.filter((segment) => placed.get(segment)!.length > 0));
    const words = this.rows.map((row) => row.flatMap((segment) => placed.get(segment)!));
    this.lines = words.map((row) => row.map((word) => word.text).join(" "));
    this.text = this.lines.join("\n");
    let start = 0;
    for (const [row, line] of words.entries()) {
      for (const word of line) {
        this.#words.push({ text: word.text, box: word.box, start, end: start + word.text.length, row });
        start += word.text.length + 1;
      }
    }
  }

  /** The same page with only these segments. */
  with(segments: readonly Segment[]): Sheet {
    return new Sheet({ width: this.page.width, height: this.page.height, segments });
  }

  span(start: number, end: number): Span {
    const words = this.#words.filter((word) => word.end > start && word.start < end);
    const text = this.text.slice(start, end).replaceAll("\n", " ");
    return { text, boxes: words.map((word) => word.box), start, end, row: words[0]!.row };
  }

  /** Every match, ignoring case. */
  match(pattern: RegExp | string): Span[] {
    const matches = this.text.matchAll(new RegExp(pattern, "gim"));
    return [...matches]
      .filter(([text]) => text.trim())
      .map(({ 0: text, index }) => this.span(index, index + text.length));
  }

  /** Where the page prints exactly this text as whole words. */
  exactly(text: string): Span[] {
    return this.match(`(?<![a-z\\d]|\\d[.,])${literal(text.trim()).replace(/\s+/g, "\\s")}(?![a-z\\d]|[.,]\\d)`);
  }

  /** Where the page prints a label, in the page's own spelling, spacing and punctuation. */
  find(label: string, leastSimilarity = 0.85): Span[] {
    const letters = bare(label);
    if (!letters) return [];
    const [open, close] = [/^\(/.test(label) ? "\\(?" : "", /[.)]*$/.exec(label)![0].replace(/./g, "\\$&?")];
    const found = this.match(`${open}(?<![a-z\\d])${[...letters].join("[^a-z\\d]{0,4}")}(?![a-z\\d])${close}`);
    return found.length > 0 ? found : this.#nearest(letters, leastSimilarity);
  }

  #nearest(letters: string, leastSimilarity: number): Span[] {
    const words = this.#words.map((word) => ({ ...word, bare: bare(word.text) })).filter((word) => word.bare);
    const slack = letters.length * (1 - leastSimilarity);
    let best = { score: leastSimilarity, spans: [] as Span[] };
    for (const [i, first] of words.entries()) {
      let run = "";
      for (const last of words.slice(i)) {
        run += last.bare;
        if (run.length > letters.length + slack) break;
        if (run.length < letters.length - slack || (run[0] !== letters[0] && run.at(-1) !== letters.at(-1))) continue;
        const score = similarity(run, letters);
        const end = last.end - (/[,;:]$/.test(last.text) ? 1 : 0);
        if (score > best.score) best = { score, spans: [this.span(first.start, end)] };
      }
    }
    return best.spans;
  }

  /** The text of a span's row to its left. */
  before(span: Span): string {
    return this.text.slice(0, span.start).split("\n").at(-1)!;
  }

  /** The words whose centres lie in a box. */
  textIn(box: Box): string {
    return this.#words.flatMap((word) => (containsCentre(box, word.box) ? [word.text] : [])).join(" ");
  }

  holds({ text, boxes, label }: Copied): boolean {
    if (!boxes) return this.text.replaceAll("\n", " ").includes(text);
    return [...boxes, ...(label ? [label] : [])].every((box) => this.#rowsAt(box).length > 0);
  }

  /** Keeps the rows under each group of boxes while they fit, then the rows nearest to those. */
  crop(wanted: readonly (readonly Box[])[], budget = BUDGET): Sheet {
    const kept = new Set<number>();
    const costs = this.rows.map(positions);
    let left = budget;
    const keep = (rows: readonly number[]): boolean => {
      const added = [...new Set(rows)].filter((row) => !kept.has(row));
      const cost = added.reduce((sum, row) => sum + costs[row]!, 0);
      if (cost > left) return false;
      left -= cost;
      for (const row of added) kept.add(row);
      return true;
    };
    for (const boxes of wanted) keep(boxes.flatMap((box) => this.#rowsAt(box)));
    const distances = costs.map((_, row) => Math.min(...[...kept].map((anchor) => Math.abs(anchor - row))));
    for (const row of [...costs.keys()].sort((a, b) => distances[a]! - distances[b]!)) if (!keep([row])) break;
    return this.with(this.rows.filter((_, row) => kept.has(row)).flat());
  }

  #rowsAt(box: Box): number[] {
    return this.#words.filter((word) => containsCentre(box, word.box)).map((word) => word.row);
  }
}

/** About how many positions the model spends on segments: one for each box, digit and mark, more for capitals. */
export function positions(segments: readonly Segment[]): number {
  const pieces = /[A-Z]{1,3}(?![a-z])|[A-Z]?[a-z]{1,7}| (?=\d)|^(?=\d)|\S/g;
  return segments.reduce((sum, { text }) => sum + 1 + (text.match(pieces)?.length ?? 0), 0);
}

export function bare(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, "");
}

export function literal(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}

export function wordsOf(segment: Segment): readonly Word[] {
  return placeWords({ width: 1, height: 1, segments: [segment] }, 0).map(({ text, box }) => ({ text, box }));
}

/** Whether two boxes sit on one line. */
export function level(a: Box, b: Box): boolean {
  return Math.abs(centreY(a) - centreY(b)) <= 0.5 * Math.min(height(a), height(b));
}

function rowsOf(segments: readonly Segment[]): Segment[][] {
  const rows: Segment[][] = [];
  for (const segment of segments.toSorted((a, b) => centreY(a.box) - centreY(b.box))) {
    const row = rows.at(-1);
    if (row && level(row[row.length >> 1]!.box, segment.box)) row.push(segment);
    else rows.push([segment]);
  }
  return rows.map((row) => row.sort((a, b) => a.box[0] - b.box[0]));
}
