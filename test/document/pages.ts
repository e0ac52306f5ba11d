import type { Page, Segment } from "../../src/document/types.ts";

export const GLYPH = 10;
export const LINE = 20;

/** Fixed-width text as a page with a box for each word. Wide characters take one column like any other. */
export function typed(text: string): Page {
  const lines = text.split("\n").map((line) => [...line]);
  const segments = lines.flatMap((characters, row) => {
    const shape = characters.map((character) => (character === " " ? " " : "x")).join("");
    return Array.from(
      shape.matchAll(/x+/g),
      ({ 0: run, index }): Segment => ({
        text: characters.slice(index, index + run.length).join(""),
        box: [GLYPH * index, 1.5 * LINE * row, GLYPH * (index + run.length), 1.5 * LINE * row + LINE],
      }),
    );
  });
  const columns = Math.max(1, ...lines.map((line) => line.length));
  return { width: GLYPH * columns, height: 1.5 * LINE * lines.length, segments };
}

/** The box of the nth word that is `text`. */
export function boxOf(page: Page, text: string, nth = 0) {
  return page.segments.filter((segment) => segment.text === text).at(nth)!.box;
}
