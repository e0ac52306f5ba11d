import type { Box, Page, Segment } from "../../../src/document/types.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Copied } from "../../../src/training/sample.ts";
import type { Row } from "./table.ts";

const [GLYPH, LINE] = [10, 20];

/** Breaks text into lines of about this many characters. */
export function wrap(text: string, columns: number): string[] {
  return text.match(new RegExp(`\\S.{0,${columns}}(?= |$)|\\S+`, "g")) ?? [];
}

function pageOf(segments: readonly Segment[]): Page {
  const edge = (side: 2 | 3) => Math.max(0, ...segments.map(({ box }) => box[side])) + LINE;
  return { width: edge(2), height: edge(3), segments };
}

const boxAt = (left: number, top: number, text: string): Box => [left, top, left + GLYPH * text.length, top + LINE];

/** Paragraphs in one column, with a width, spacing and indent drawn at random. */
export function setProse(paragraphs: readonly string[], random: Random): Page {
  const [columns, pitch] = [random.int(38, 115), LINE * random.float(1.1, 1.9)];
  const [indent, gap] = [random.pick([0, 0, 4 * GLYPH]), pitch * random.float(0.3, 1.5)];
  const segments: Segment[] = [];
  let top = 0;
  for (const paragraph of paragraphs) {
    for (const [index, text] of wrap(paragraph, columns).entries()) {
      segments.push({ text, box: boxAt(index === 0 ? indent : 0, top, text) });
      top += pitch;
    }
    top += gap;
  }
  return pageOf(segments);
}

/**
 * Texts in rows and columns, with widths, alignments and gaps drawn at random.
 * `apart` says which rows begin a group, and so have more space above them.
 */
export function setGrid(
  texts: readonly (readonly string[])[],
  random: Random,
  { flush = false, apart }: Readonly<{ flush?: boolean; apart?: (row: number) => boolean }> = {},
): { page: Page; cells: Row[] } {
  const widest = random.int(16, 45);
  const lines = texts.map((row) => row.map((text) => wrap(text, widest)));
  const [gutter, padding] = [random.float(3, 9), LINE * random.float(0.2, 0.9)];
  const [ofWords, ofFigures] = [random.pick([0, 0, 0, 0.5]), random.pick([0, 0.5, 1, 1])];
  let reached = 0;
  const columns = texts[0]!.map((_, column) => {
    const size = GLYPH * Math.max(1, ...lines.flatMap((row) => row[column]!.map((line) => line.length)));
    const figures = texts.filter((row) => /^[\d\W]+$/.test(row[column]!)).length > texts.length / 2;
    const left = reached;
    reached += size + GLYPH * gutter * random.float(1, 1.5);
    return { left, size, alignment: flush ? 0 : figures ? ofFigures : ofWords };
  });
  const segments: Segment[] = [];
  let top = 0;
  const cells = lines.map((row, index) => {
    if (apart?.(index)) top += LINE;
    const placed = row.map((cell, column): Copied | null => {
      const { left, size, alignment } = columns[column]!;
      const own = cell.map((text, line) => ({
        text,
        box: boxAt(left + alignment * (size - GLYPH * text.length), top + 1.1 * LINE * line, text),
      }));
      segments.push(...own);
      return own.length > 0 ? { text: cell.join(" "), boxes: own.map(({ box }) => box) } : null;
    });
    top += 1.1 * LINE * Math.max(1, ...row.map((cell) => cell.length)) + padding;
    return placed;
  });
  return { page: pageOf(segments), cells };
}
