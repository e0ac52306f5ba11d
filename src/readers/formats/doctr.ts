import { z } from "zod";
import type { DraftPage } from "../draft.ts";
import {
  array,
  firstPage,
  has,
  isObject,
  type JsonFormat,
  list,
  member,
  Optional,
  Points,
  pageList,
  parse,
  record,
} from "../fields.ts";

const FORMAT = "docTR JSON";

const Word = record({ value: z.string(), confidence: Optional, geometry: Points }).transform(
  ({ value, confidence, geometry }) => ({ text: value, confidence, box: geometry }),
);
const Page = record({
  page_idx: z.int().nonnegative().optional(),
  dimensions: z.tuple([z.number(), z.number()], "expected [height, width]"),
  blocks: list(record({ lines: list(record({ geometry: Points, words: list(Word) })) })),
  // The export of key information lists words by class.
  predictions: z
    .preprocess((classes) => (isObject(classes) ? Object.values(classes) : classes), list(array(Word)))
    .optional(),
});
const Export = record({ pages: pageList(Page) });

/** docTR and OnnxTR: the export of a document or of one page. */
export const doctr: JsonFormat = {
  recognises: (value) => [value, firstPage(value)].some((page) => Array.isArray(member(page, "dimensions"))),
  read: (parts) => ({
    pages: parts
      .flatMap((part) => parse(FORMAT, Export, has(part, "pages") ? part : { pages: [part] }).pages)
      .map(toPage),
  }),
};

function toPage({ page_idx, dimensions: [height, width], blocks, predictions = [] }: z.infer<typeof Page>): DraftPage {
  const lines = blocks.flatMap(({ lines }) => lines).map(({ geometry, words }) => ({ text: "", box: geometry, words }));
  const number = page_idx === undefined ? undefined : page_idx + 1;
  return { number, width, height, fractions: true, segments: [...lines, ...predictions.flat()] };
}
