import { z } from "zod";
import { checkBox, type DraftPage, type DraftWord, rectangle } from "../draft.ts";
import {
  array,
  firstPage,
  has,
  type JsonFormat,
  list,
  member,
  Optional,
  PageNumber,
  Points,
  pageList,
  parse,
  record,
} from "../fields.ts";
import { textless, unfinished } from "../refusals.ts";
import { scaleShape } from "../shape.ts";
import { fillLines } from "../words.ts";

const POINTS_PER_INCH = 72;

const Span = record({ offset: z.number(), length: z.number() });

/** The oldest OCR service writes "left,top,width,height". */
const LegacyBox = z
  .string()
  .transform((text) => text.split(",", 5).map(Number))
  .pipe(z.tuple([z.number(), z.number(), z.number(), z.number()]))
  .transform((sides) => rectangle(...sides));

// Each version has its own names for the same things.
const item = {
  text: z.string().optional(),
  content: z.string().optional(),
  confidence: Optional,
  polygon: Points,
  boundingPolygon: Points,
  boundingBox: z.union([Points, LegacyBox], "expected a polygon").optional(),
};
const Word = record({ ...item, span: Span.optional() });
const Line = record({ ...item, spans: list(Span), words: list(Word) });
const Page = record({
  page: PageNumber,
  pageNumber: PageNumber,
  width: Optional,
  height: Optional,
  unit: z.string().optional(),
  lines: array(Line).optional(),
  words: list(Word),
  selectionMarks: list(record({ ...item, state: z.string() })),
});
const Block = record({ lines: list(Line) });
const Result = record({
  pages: pageList(Page),
  readResults: pageList(Page),
  recognitionResults: pageList(Page),
  documentResults: list(z.unknown()),
  errors: list(z.unknown()),
  regions: array(Block).optional(),
  readResult: record({ blocks: list(Block), pages: pageList(Page) }).optional(),
  metadata: record({ width: Optional, height: Optional }).optional(),
});
type Page = z.infer<typeof Page>;

/** Azure Document Intelligence (Form Recognizer) 2 to 4, Read, Image Analysis 4 and the legacy OCR service. */
export const azure: JsonFormat = {
  recognises: (value) =>
    has(value, "analyzeResult", "readResults", "readResult", "recognitionResults", "modelId") ||
    (has(value, "regions") && has(value, "language", "orientation")) ||
    has(firstPage(value), "spans", "unit") ||
    /^(notStarted|running|failed|canceled)$/i.test(statusOf(value)),
  read: (parts) => ({ pages: parts.flatMap(pagesOf) }),
};

function statusOf(value: unknown): string {
  const status = member(value, "status");
  return typeof status === "string" ? status : "succeeded";
}

function pagesOf(response: unknown): DraftPage[] {
  const status = statusOf(response).toLowerCase();
  if (status !== "succeeded") throw unfinished("Azure", /running|started/.test(status) ? "is still running" : "failed");
  const result = parse("Azure JSON", Result, member(response, "analyzeResult") ?? response);
  if (result.errors.length > 0) throw unfinished("Azure", "failed");
  if (result.documentResults.length > 0 && result.readResults.every(({ lines }) => !lines?.length)) {
    throw textless("Azure", "only extracted fields", "Run it with includeTextDetails=true");
  }
  const pages = [
    ...result.pages,
    ...result.readResults,
    ...result.recognitionResults,
    ...(result.readResult?.pages ?? []),
  ];
  const blocks = result.regions ?? result.readResult?.blocks;
  if (pages.length > 0 || !blocks) return pages.map(toPage);
  return [toPage({ ...result.metadata, lines: blocks.flatMap(({ lines }) => lines), words: [], selectionMarks: [] })];
}

function toPage(page: Page): DraftPage {
  // Inches become points, the unit in which the same PDF is read directly.
  const scale = page.unit?.toLowerCase() === "inch" ? POINTS_PER_INCH : 1;
  const toWord = (word: Omit<z.infer<typeof Word>, "span">): DraftWord => {
    const shape = word.polygon ?? word.boundingPolygon ?? word.boundingBox;
    const box = shape && scaleShape(shape, scale, scale);
    return { text: word.content ?? word.text ?? "", box, confidence: word.confidence };
  };
  const lines = (page.lines ?? []).map((line) => ({
    ...toWord(line),
    words: line.words.map(toWord),
    spans: line.spans.map(({ offset, length }) => ({ start: offset, end: offset + length })),
  }));
  const words = page.words.map((word) => ({ ...toWord(word), offset: word.span?.offset ?? -1 }));
  const marks = page.selectionMarks.map((mark) => ({ ...toWord(mark), text: checkBox(mark.state === "selected") }));

  const [width, height] = scaleShape([page.width ?? 0, page.height ?? 0], scale, scale);
  return { number: page.pageNumber ?? page.page, width, height, segments: [...fillLines(lines, words), ...marks] };
}
