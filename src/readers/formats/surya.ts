import { z } from "zod";
import type { DraftPage, DraftWord } from "../draft.ts";
import {
  array,
  has,
  isObject,
  type JsonFormat,
  list,
  Optional,
  PageNumber,
  Points,
  pageList,
  parse,
  record,
} from "../fields.ts";
import { severalDocuments, textless } from "../refusals.ts";

const FORMAT = "Surya JSON";

/** The tags that Surya writes. Anything else in angle brackets, such as an e-mail address, is text. */
const INLINE_TAG = /<\/?(?:b|i|u|em|strong|del|mark|small|sub|sup|code|math|span|a)(?: [^<>]{0,200})?>/g;
const BLOCK_TAG = /<\/?(?:br|p|div|h[1-6]|ul|ol|li|table|thead|tbody|tr)(?: [^<>]{0,200})?\/?>/g;
const CELL_TAG = /<\/?t[dh](?: [^<>]{0,200})?>/g;
const ESCAPES: Readonly<Record<string, string>> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&#x27;": "'",
};

const item = { polygon: Points, bbox: Points, confidence: Optional };
const Word = record({ ...item, text: z.string(), bbox_valid: z.boolean().default(true) });
const Page = record({
  page: PageNumber,
  image_bbox: Points,
  text_lines: array(record({ ...item, text: z.string(), words: list(Word) })).optional(),
  blocks: array(record({ ...item, html: z.string().default("") })).optional(),
});

const isPage = (value: unknown): boolean => has(value, "text_lines", "image_bbox");
const isPages = (value: unknown): boolean => Array.isArray(value) && isPage(value[0]);

/** Surya: `results.json`, which lists pages under each input's name, or one of its pages. */
export const surya: JsonFormat = {
  recognises: (value) => isPage(value) || (isObject(value) && Object.values(value).some(isPages)),
  read: (parts) => ({ pages: parse(FORMAT, pageList(Page), parts.flatMap(pagesOf)).map(toPage) }),
};

function pagesOf(part: unknown): unknown {
  if (isPage(part)) return [part];
  const documents = Object.values(part as object).filter(isPages);
  if (documents.length > 1) throw severalDocuments(FORMAT, documents.length);
  return documents[0];
}

function toPage({ page, image_bbox, text_lines, blocks }: z.infer<typeof Page>): DraftPage {
  if (!text_lines && !blocks) throw textless("Surya", "only a layout", "Run surya_ocr");
  const lines = text_lines?.map((line) => ({
    ...toWord(line),
    words: line.words.every((word) => word.bbox_valid) ? line.words.map(toWord) : [],
  }));
  const paragraphs = blocks?.map((block) => {
    const word = toWord({ ...block, text: block.html });
    return { ...word, text: word.text.replace(/&[#\w]{2,4};/g, (name) => ESCAPES[name] ?? name), wraps: true };
  });
  return { number: page, width: image_bbox?.[2], height: image_bbox?.[3], segments: lines ?? paragraphs! };
}

function toWord({ text, polygon, bbox, confidence }: Omit<z.infer<typeof Word>, "bbox_valid">): DraftWord {
  const plain = text.replace(INLINE_TAG, "").replace(CELL_TAG, " ").replace(BLOCK_TAG, "\n");
  return { text: plain, box: polygon ?? bbox, confidence };
}
