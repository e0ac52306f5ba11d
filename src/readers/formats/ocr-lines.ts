import { z } from "zod";
import type { DraftPage, DraftSegment } from "../draft.ts";
import { array, has, isObject, type JsonFormat, list, Optional, Points, parse, record } from "../fields.ts";
import { malformed } from "../refusals.ts";

const FORMAT = "PaddleOCR, RapidOCR or EasyOCR JSON";

/** RapidOCR 1 writes its scores as strings. */
const Score = z.union([z.number(), z.string().transform(Number).pipe(z.number())], "expected a number").nullish();

const Row = z.preprocess(
  (row) => (Array.isArray(row) ? fromTuple(row) : row),
  record({
    box: Points,
    boxes: Points,
    text: z.string().optional(),
    txt: z.string().optional(),
    score: Score,
    confident: Score,
  }).refine(({ text, txt }) => (text ?? txt) !== undefined, "expected a line's text"),
);
const Columns = record({
  page_index: z.int().nonnegative().optional(),
  page_count: Optional,
  rec_texts: array(z.string()),
  rec_scores: list(Score),
  rec_polys: list(Points),
  rec_boxes: list(Points),
  dt_polys: list(Points),
});

/** `[quad, text, score]`, or PaddleOCR 2's `[quad, [text, score]]`. */
function fromTuple([box, text, score]: readonly unknown[]): object {
  return Array.isArray(text) ? { box, text: text[0], score: text[1] } : { box, text, score };
}

function isRow(row: unknown): boolean {
  if (isObject(row)) return has(row, "box", "boxes") && has(row, "text", "txt");
  return Array.isArray(row) && Array.isArray(row[0]) && typeof (fromTuple(row) as { text: unknown }).text === "string";
}

/** PaddleOCR, RapidOCR and EasyOCR, which give lines and no page size. Each part is a page; a blank one is null or []. */
export const ocrLines: JsonFormat = {
  recognises: (value) =>
    value === null || has(value, "rec_texts") || (Array.isArray(value) && (value.length === 0 || isRow(value[0]))),
  read(parts) {
    const columns = parts.map((part) => (isObject(part) ? parse(FORMAT, Columns, part) : undefined));
    const pages = columns.map((page, index) => (page ? fromColumns(page) : fromRows(parts[index] ?? [])));
    const total = columns[0]?.page_count ?? 0;
    return pages.length < total ? { pages, part: `${pages.length} of ${total} pages` } : { pages };
  },
};

function fromRows(rows: unknown): DraftPage {
  const segments = parse(FORMAT, array(Row), rows).map((row): DraftSegment => {
    const confidence = row.score ?? row.confident ?? undefined;
    // Only EasyOCR's paragraph mode has no score.
    return { text: (row.text ?? row.txt)!, box: row.box ?? row.boxes, confidence, wraps: confidence === undefined };
  });
  return { segments };
}

function fromColumns(page: z.infer<typeof Columns>): DraftPage {
  const { rec_texts: texts, rec_scores: scores, page_index: index } = page;
  // `dt_polys` is from before weak lines were dropped, so it fits only when none were.
  const boxes = [page.rec_polys, page.rec_boxes, page.dt_polys].find(({ length }) => length === texts.length);
  if (!boxes) throw malformed(FORMAT, "rec_texts has no rec_polys or rec_boxes of the same length");
  const segments = texts.map((text, line) => ({ text, box: boxes[line], confidence: scores[line] ?? undefined }));
  return { number: index === undefined ? undefined : index + 1, segments };
}
