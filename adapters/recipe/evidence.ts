import { enclose, intersectionOverUnion } from "../../src/document/geometry.ts";
import type { LabelledDocument, LabelledSegment } from "../../src/eval/dataset.ts";
import type { AnswerRecord } from "../../src/eval/index.ts";
import { wordsOf } from "./sets/sheet.ts";
import { CORD_CATEGORIES } from "./sets/views.ts";

export type Citation = Readonly<{ right: boolean; repeated: boolean }>;

/**
 * For each right value on a `cord` receipt, whether its evidence has an IoU above 0.5 with that text in a segment of
 * the field's category. A segment counts once, so that equal cells must be cited row by row.
 */
export function citations(receipt: LabelledDocument, records: readonly AnswerRecord[]): Citation[] {
  const { segments } = receipt.pages[0]!;
  const printed = segments.map(({ text }) => text).join(" ");
  const cited = new Set<LabelledSegment>();
  return records.flatMap(({ id, name, score, text, evidence }) => {
    if (id !== receipt.id || score !== 1 || !text || !evidence?.length) return [];
    const box = enclose(evidence.map((part) => part.box));
    const source = segments.find((segment) => {
      const words = wordsOf(segment).filter((word) => text.split(" ").some((part) => word.text.includes(part)));
      if (segment.label !== CORD_CATEGORIES[name] || cited.has(segment) || words.length === 0) return false;
      return intersectionOverUnion(box, enclose(words.map((word) => word.box))) > 0.5;
    });
    if (source) cited.add(source);
    return [{ right: Boolean(source), repeated: printed.indexOf(text) !== printed.lastIndexOf(text) }];
  });
}
