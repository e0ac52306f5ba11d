import { type Phrase, runsOf, textOf } from "../../document/layout.ts";
import type { Passage } from "../../prompt/format.ts";
import type { Cited, Finding } from "./finding.ts";

/** A cell as the layout suggests it: its words, which may be none, and the line where they stand. */
export type LikelyCell = Readonly<{ words: readonly string[]; line: number }>;

export type LikelyRow = Readonly<{
  /** Undefined where the layout suggests nothing. */
  cells: readonly (LikelyCell | undefined)[];
  /** It has several columns of figures, and so is unlikely to be a total. */
  isSure: boolean;
}>;

/** The next row begins within so many lines of the end of the one before. */
const REACH = 4;

const isFigure = (text: string): boolean => /\d/.test(text) && !/\p{L}{4}/u.test(text);
const hasLetters = (text: string): boolean => /\p{L}/u.test(text);
const figuresIn = (line: readonly Phrase[]): number => line.filter(({ words }) => isFigure(textOf(words))).length;
const overlap = ({ upright: a }: Phrase, { upright: b }: Phrase): boolean => a[0] < b[2] && b[0] < a[2];
const matches = (a: Phrase, b: Phrase): boolean =>
  overlap(a, b) && isFigure(textOf(a.words)) === isFigure(textOf(b.words));

/** The lines of a passage. From one row of a table, they suggest the next. */
export class Lines {
  readonly #lines: Phrase[][];
  readonly #indices = new Map<Phrase, number>();

  constructor({ words }: Passage) {
    this.#lines = runsOf([...new Set(words.map(({ phrase }) => phrase))], ({ page, row }) => `${page} ${row}`);
    for (const [index, line] of this.#lines.entries()) for (const phrase of line) this.#indices.set(phrase, index);
  }

  indexOf(phrase: Phrase): number {
    return this.#indices.get(phrase)!;
  }

  /** The row's cells, moved down to the next line that has the same columns as its line of figures. */
  after(row: readonly Finding[]): LikelyRow | undefined {
    const used = row.flatMap(({ cited }) => cited.map(({ phrase }) => this.indexOf(phrase))).sort((a, b) => b - a);
    const anchor = used.reduce((a, b) => (figuresIn(this.#lines[b]!) > figuresIn(this.#lines[a]!) ? b : a));
    const [model, last] = [this.#lines[anchor]!, used[0]!];
    const isAlike = (line: readonly Phrase[]): boolean =>
      line.length === model.length && line.every((phrase, nth) => matches(phrase, model[nth]!));
    const skipped = this.#lines.slice(last + 1, last + 1 + REACH).findIndex(isAlike);
    if (skipped < 0 || model.length < 2 || figuresIn(model) === 0) return undefined;
    const cells = row.map(({ cited }): LikelyCell | undefined => {
      if (!cited[0]) return { words: [], line: anchor };
      const { phrase } = cited[0];
      const line = this.indexOf(phrase) - anchor + last + 1 + skipped;
      const twin = line > last ? this.#lines[line]?.find((other) => matches(other, phrase)) : undefined;
      const words =
        twin &&
        samePart(
          cited.filter((word) => word.phrase === phrase),
          twin,
        );
      return words && { words, line };
    });
    return { cells, isSure: figuresIn(model) > 1 };
  }
}

/** The words of `twin` that lie in it as `cell` lies in its own phrase. */
function samePart(cell: readonly Cited[], twin: Phrase): string[] | undefined {
  const { words: own } = cell[0]!.phrase;
  const [before, after] = [own.indexOf(cell[0]!.whole), own.length - 1 - own.indexOf(cell.at(-1)!.whole)];
  const printed = textOf(cell.map(({ word }) => word));
  const figure = isFigure(printed);
  const texts = twin.words.map(({ text }) => text);
  let part = texts.slice(before, Math.max(0, texts.length - after));
  // Beside text in one phrase, a figure keeps its length and the text takes the rest.
  const isBesideText = !isFigure(textOf(own)) || (hasLetters(textOf(own)) && !hasLetters(printed));
  if (figure && isBesideText) part = before === 0 ? texts.slice(0, cell.length) : part.slice(-cell.length);
  if (part.length === 0 || isFigure(part.join(" ")) !== figure) return undefined;
  if (cell.every(({ word, whole }) => word.text === whole.text)) return part;
  if (cell.length > 1 || part.length > 1) return undefined;
  const [{ word, whole }, text] = [cell[0]!, part[0]!];
  const [prefix, ...rest] = whole.text.split(word.text) as [string, ...string[]];
  const suffix = rest.join(word.text);
  const inner = text.slice(prefix.length, text.length - suffix.length);
  return inner && prefix + inner + suffix === text ? [inner] : undefined;
}
