import { z } from "zod";
import type { DraftPage } from "../draft.ts";
import { array, firstPage, isObject, type JsonFormat, PageNumber, pageList, parse } from "../fields.ts";
import { malformed, severalDocuments } from "../refusals.ts";

const FORMAT = "document JSON";

const Word = z.object({
  text: z.string(),
  box: z.tuple([z.number(), z.number(), z.number(), z.number()], "expected [left, top, right, bottom]"),
  confidence: z.number().min(0).max(1).optional(),
});
const Page = z.object({
  width: z.number().nonnegative().optional(),
  height: z.number().nonnegative().optional(),
  number: PageNumber,
  angle: z.number().min(-360).max(360).optional(),
  segments: array(Word.extend({ words: array(Word).optional() })),
});
const Document = z.object({ pages: pageList(Page) });

/** Our own `Document`. Other members, such as a data set's labels, are left out. */
export const laytext: JsonFormat = {
  recognises: (value) => isObject(firstPage(value)) && "segments" in (firstPage(value) as object),
  read(parts) {
    if (parts.length > 1) throw severalDocuments("array", parts.length);
    return { pages: parse(FORMAT, Document, parts[0]).pages.map(toPage) };
  },
};

function toPage(page: z.infer<typeof Page>, index: number): DraftPage {
  const { segments, width = 0, height = 0 } = page;
  const fault = (what: string) => malformed(FORMAT, `the boxes of pages[${index}] ${what}`);
  // One reversed box is a slip, but many show another convention, such as [x, y, width, height].
  const reversed = segments.filter(({ box }) => box[2] < box[0] || box[3] < box[1]).length;
  if (reversed > 1 && reversed > segments.length / 3)
    throw fault("are not [left, top, right, bottom] from the top left");
  const inFractions = segments.every(({ box }) => box.every((edge) => edge <= 1));
  if (inFractions && Math.min(width, height) >= 100 && segments.some(({ box }) => !box.every(Number.isInteger))) {
    throw fault("are fractions, but must be in the units of its width and height");
  }
  return { ...page, final: true };
}
