/** A piece of text that lessons can point at. It is known by its identity, and is printed at most once. */
export type Span = Readonly<{ content: Text }>;
/** Parts of a list follow each other with nothing between them. "\n" starts a line. */
export type Text = string | Span | readonly Text[];

export type Font = Readonly<{ size: number; leading: number; monospace: boolean; stretch: number }>;
/** Where spare room goes: 0 sets content at the left or top, 1 at the right or bottom. */
export type Align = 0 | 0.5 | 1;

export type Glyph = Readonly<{ char: string; width: number; spans: readonly Span[] }>;
export type Line = Readonly<{ x: number; y: number; size: number; glyphs: readonly Glyph[] }>;
/** A rectangle of typeset lines. Blocks are only ever set next to each other, so words cannot overlap. */
export type Block = Readonly<{ width: number; height: number; lines: readonly Line[] }>;
export type Maybe<T> = T | false | "" | null | undefined;

export const span = (...content: Text[]): Span => ({ content });
export const space = (width: number, height = 0): Block => ({ width, height, lines: [] });
export const present = <T>(items: readonly Maybe<T>[]): T[] => items.filter((item): item is T => Boolean(item));
export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export function joined(parts: readonly Maybe<Text>[], separator: string): Text {
  return present(parts).map((part, i) => (i ? [separator, part] : part));
}

/** The text as it was written, on one line. */
export function plain(text: Text): string {
  if (typeof text === "string") return text.replaceAll("\n", " ");
  return "content" in text ? plain(text.content) : text.map(plain).join("");
}

function glyphWidth(char: string, font: Font): number {
  if (font.monospace) return 0.6;
  if (/[ iljtfI.,:;'|!/()[\]-]/.test(char)) return 0.29;
  if (/[mwMW@%]/.test(char)) return 0.85;
  return /\p{Lu}/u.test(char) ? 0.68 : 0.54;
}

function glyphsOf(text: Text, font: Font, spans: readonly Span[] = []): Glyph[] {
  if (typeof text !== "string") {
    if ("content" in text) return glyphsOf(text.content, font, [...spans, text]);
    return text.flatMap((part) => glyphsOf(part, font, spans));
  }
  const chars = [...text.replace(/[^\S\n]/g, " ")];
  return chars.map((char) => ({ char, spans, width: glyphWidth(char, font) * font.size * font.stretch }));
}

const advance = (glyphs: readonly Glyph[]): number => sum(glyphs.map((glyph) => glyph.width));

function breakLines(glyphs: readonly Glyph[], width: number): Glyph[][] {
  const lines: Glyph[][] = [[]];
  for (const glyph of glyphs) {
    const line = lines.at(-1)!;
    if (glyph.char === "\n") {
      lines.push([]);
      continue;
    }
    line.push(glyph);
    const lastSpace = line.findLastIndex(({ char }) => char === " ");
    if (lastSpace > 0 && advance(line) > width) lines.push(line.splice(lastSpace).slice(1));
  }
  return lines;
}

export function typeset(text: Text, font: Font, width = Infinity, align: Align = 0): Block {
  const lines = breakLines(glyphsOf(text, font), width).map((glyphs) => ({
    width: advance(glyphs),
    height: font.size * font.leading,
    lines: [{ x: 0, y: 0, size: font.size, glyphs }],
  }));
  return stack(lines, 0, align);
}

function moved(block: Block, x: number, y: number): Line[] {
  return block.lines.map((line) => ({ ...line, x: line.x + x, y: line.y + y }));
}

/** Blocks from top to bottom. */
export function stack(items: readonly Maybe<Block>[], gap = 0, align: Align = 0): Block {
  const blocks = present(items).filter((block) => block.height > 0);
  const width = Math.max(0, ...blocks.map((block) => block.width));
  let y = 0;
  const lines = blocks.flatMap((block) => {
    const top = y;
    y += block.height + gap;
    return moved(block, (width - block.width) * align, top);
  });
  return { width, height: Math.max(0, y - gap), lines };
}

/** Blocks from left to right. */
export function beside(items: readonly Maybe<Block>[], gap = 0, align: Align = 0): Block {
  const blocks = present(items);
  const height = Math.max(0, ...blocks.map((block) => block.height));
  let x = 0;
  const lines = blocks.flatMap((block) => {
    const left = x;
    x += block.width + gap;
    return moved(block, left, (height - block.height) * align);
  });
  return { width: Math.max(0, x - gap), height, lines };
}

/** The block within at least the given width. */
export function within(block: Block, width: number, align: Align = 0): Block {
  const spare = Math.max(0, width - block.width);
  return { ...block, width: block.width + spare, lines: moved(block, spare * align, 0) };
}

/** Blocks from left to right, pushed apart to fill the width. */
export function spread(items: readonly Maybe<Block>[], width: number, align: Align = 0): Block {
  const blocks = present(items);
  const spare = width - sum(blocks.map((block) => block.width));
  return beside(blocks, Math.max(12, spare / Math.max(1, blocks.length - 1)), align);
}

export type GridStyle = Readonly<{
  gap: number;
  aligns?: readonly Align[];
  /** Alignment of the first row, where it differs. */
  firstAlign?: Align;
  vertical?: Align;
  /** The width to fill, and the column that takes most of the spare room. */
  width?: number;
  wide?: number;
}>;

/** Rows whose cells line up in columns, one block a row so that callers can set other lines between them. */
export function gridRows(rows: readonly (readonly Maybe<Block>[])[], style: GridStyle): Block[] {
  const count = Math.max(0, ...rows.map((row) => row.length));
  const widths = Array.from({ length: count }, (_, i) => Math.max(...rows.map((row) => (row[i] || space(0)).width)));
  const spare = Math.max(0, (style.width ?? 0) - sum(widths) - style.gap * (count - 1));
  const share = (i: number) => (style.wide === undefined ? 1 / count : 0.5 / count + (i === style.wide ? 0.5 : 0));
  return rows.map((row, r) => {
    const align = (i: number) => (r === 0 ? style.firstAlign : undefined) ?? style.aligns?.[i];
    const cells = widths.map((width, i) => within(row[i] || space(0), width + spare * share(i), align(i)));
    return beside(cells, style.gap, style.vertical);
  });
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}
