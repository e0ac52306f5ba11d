import type { Document } from "../../document/types.ts";

/** Folds the variants that parsers need not tell apart. Not NFKC, which would turn "1½" into "11⁄2". */
export function plain(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\uff01-\uff5e\uffe0-\uffe6]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[’‘ʼ´`]/g, "'")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Every segment of a document, one to a line. */
export function documentText(document: Document): string {
  return document.pages.flatMap((page) => page.segments.map((segment) => plain(segment.text))).join("\n");
}

/** Lower case without accents, which OCR often drops. */
export function fold(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/ı/g, "i").normalize("NFC");
}

/** The few characters before and after a match. */
export function around(text: string, index: number, match: string): [before: string, after: string] {
  const end = index + match.length;
  return [text.slice(Math.max(0, index - 16), index), text.slice(end, end + 16)];
}

export const distinct = <T>(values: Iterable<T>): T[] => [...new Set(values)];

/** The values that pass a test, or all of them when none does. */
export function prefer<T>(values: readonly T[], test: (value: T) => boolean): readonly T[] {
  const passing = values.filter(test);
  return passing.length > 0 ? passing : values;
}

export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}
