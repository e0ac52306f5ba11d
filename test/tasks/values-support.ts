import type { Document } from "../../src/document/types.ts";
import { type Parsers, parsersFor } from "../../src/tasks/values/parsers.ts";

/** One page with a segment for each line. */
export function pageOf(...lines: string[]): Document {
  const segments = lines.map((text, row) => ({ text, box: [0, 20 * row, 500, 20 * row + 12] as const }));
  return { pages: [{ width: 500, height: 20 * lines.length + 20, segments }] };
}

/** Reads a value that is printed among other lines. */
export function reading(
  kind: keyof Parsers,
  printed: string,
  lines: string[] = [],
  locale?: string,
): readonly (string | number)[] {
  return parsersFor(pageOf(...lines, printed), locale)[kind](printed);
}
