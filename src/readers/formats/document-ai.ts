import { z } from "zod";
import { LaytextError } from "../../errors.ts";
import { checkBox, type DraftPage } from "../draft.ts";
import { firstPage, has, type JsonFormat, list, Optional, PageNumber, pageList, parse, record } from "../fields.ts";
import { malformed, textless, unfinished } from "../refusals.ts";
import { fillLines, type Span, sliceCodePoints } from "../words.ts";
import { coordinatesFor, enumOf, Failed, Int64, Poly } from "./google.ts";

const FORMAT = "Document AI JSON";

const ORIENTATIONS = ["ORIENTATION_UNSPECIFIED", "PAGE_UP", "PAGE_RIGHT", "PAGE_DOWN", "PAGE_LEFT"];

const Layout = record({
  textAnchor: record({ textSegments: list(record({ startIndex: Int64, endIndex: Int64 })) }).optional(),
  boundingPoly: Poly,
  confidence: Optional,
  orientation: enumOf(ORIENTATIONS),
});
const Items = list(record({ layout: Layout, type: z.string().optional() }));
const Size = record({ width: Optional, height: Optional }).optional();
const Page = record({
  pageNumber: PageNumber,
  dimension: Size,
  image: Size,
  lines: Items,
  tokens: Items,
  visualElements: Items,
});
const Shard = record({
  text: z.string().default(""),
  pages: pageList(Page),
  error: Failed,
  shardInfo: record({ shardIndex: Int64, shardCount: Int64 }).default({ shardIndex: 0, shardCount: 0 }),
});
type Layout = z.infer<typeof Layout>;
type Shard = z.infer<typeof Shard>;

/** Google Document AI: a `Document`, or its shards. */
export const documentAi: JsonFormat = {
  recognises: (value) =>
    has(value, "shardInfo", "documentLayout", "chunkedDocument") ||
    has(firstPage(value), "tokens", "layout", "dimension") ||
    (has(value, "mimeType") && has(value, "pages", "entities")),
  read(parts) {
    const shards = parts.map((part) => parse(FORMAT, Shard, part));
    shards.sort((a, b) => a.shardInfo.shardIndex - b.shardInfo.shardIndex);
    const pages = shards.flatMap((shard, index) => pagesOf(shard, shards[index + 1]));
    const held = new Set(shards.map(({ shardInfo }) => shardInfo.shardIndex)).size;
    const total = shards[0]!.shardInfo.shardCount;
    return held < total ? { pages, part: `${held} of ${total} shards` } : { pages };
  },
};

function pagesOf({ text, pages, error, shardInfo }: Shard, next: Shard | undefined): DraftPage[] {
  if (error) throw unfinished("Document AI", "failed");
  const hasWords = pages.some(({ lines, tokens }) => lines.length + tokens.length > 0);
  if (pages.length === 0 || (text.trim() && !hasWords)) {
    throw textless("Document AI", "only a layout, entities or plain text", "Use an OCR, form or invoice processor");
  }
  // An anchor may run on into the next shard.
  const whole = next?.shardInfo.shardIndex === shardInfo.shardIndex + 1 ? text + next.text : text;
  const textIn = anchorReader(whole);
  return pages.map((page) => toPage(page, textIn));
}

/** Anchors count code points. Lines and tokens each cover the text once, which bounds what a file can make us copy. */
function anchorReader(text: string): (spans: readonly Span[]) => string {
  const slice = sliceCodePoints(text);
  let allowance = 4 * text.length;
  return (spans) => {
    const parts = spans.map(({ start, end }) => {
      const part = slice(start, end);
      if (!part && end > start) {
        throw new LaytextError(
          "INCOMPLETE_DOCUMENT",
          "This Document AI result lacks the text that its pages point to.",
        );
      }
      allowance -= part.length;
      if (allowance < 0) throw malformed(FORMAT, "its tokens cover the same text many times");
      return part;
    });
    return parts.join("");
  };
}

function toPage(page: z.infer<typeof Page>, textIn: (spans: readonly Span[]) => string): DraftPage {
  const boxes = page.visualElements.filter(({ type }) => type?.endsWith("filled_checkbox"));
  const { fractions, shapeOf } = coordinatesFor(
    [...page.lines, ...page.tokens].map(({ layout }) => layout.boundingPoly),
  );
  const toItem = ({ textAnchor, boundingPoly, confidence, orientation = "" }: Layout) => {
    const spans = (textAnchor?.textSegments ?? []).map(({ startIndex, endIndex }) => ({
      start: startIndex,
      end: endIndex,
    }));
    const turns = ORIENTATIONS.indexOf(orientation) - 1;
    const item = { text: textIn(spans), box: shapeOf(boundingPoly), confidence: confidence || undefined };
    return { ...item, angle: turns > 0 ? 90 * turns : undefined, spans, offset: spans[0]?.start ?? -1 };
  };
  const [lines, words] = [page.lines, page.tokens].map((items) => items.map(({ layout }) => toItem(layout)));
  const marks = boxes.map(({ layout, type }) => ({
    text: checkBox(type === "filled_checkbox"),
    box: shapeOf(layout.boundingPoly),
  }));
  const size = page.dimension ?? page.image;
  return { number: page.pageNumber, ...size, fractions, segments: [...fillLines(lines!, words!), ...marks] };
}
