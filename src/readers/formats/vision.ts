import { z } from "zod";
import { byNumber, type DraftPage, type DraftSegment } from "../draft.ts";
import { has, type JsonFormat, list, Optional, pageList, parse, record } from "../fields.ts";
import { failedPage, unfinished } from "../refusals.ts";
import { coordinatesFor, enumOf, Failed, Poly } from "./google.ts";

/** What each kind of break puts after a word, in the order of the enum. */
const BREAKS = new Map(
  Object.entries({ UNKNOWN: "", SPACE: " ", SURE_SPACE: " ", EOL_SURE_SPACE: "\n", HYPHEN: "-\n", LINE_BREAK: "\n" }),
);

/** How far past its expected place a word is looked for in the whole text. */
const LOOK_AHEAD = 200;

const Property = record({
  detectedBreak: record({ type: enumOf([...BREAKS.keys()]), isPrefix: z.boolean().optional() }).optional(),
}).optional();
const Word = record({
  property: Property,
  boundingBox: Poly,
  confidence: Optional,
  symbols: list(record({ property: Property, text: z.string().default("") })),
});
const Page = record({
  width: Optional,
  height: Optional,
  blocks: list(record({ paragraphs: list(record({ words: list(Word) })) })),
});
const image = {
  error: Failed,
  context: record({ pageNumber: z.int().nonnegative().optional() }).optional(),
  fullTextAnnotation: record({ text: z.string().optional(), pages: pageList(Page) }).optional(),
  textAnnotations: list(record({ description: z.string().default(""), boundingPoly: Poly })),
};
const Image = record(image);
const File = record({ ...image, totalPages: Optional, responses: pageList(Image) });
const Batch = record({ ...image, totalPages: Optional, responses: pageList(File) });
type Image = z.infer<typeof Image>;
type Page = z.infer<typeof Page>;

/** A word as Vision splits it, with what comes between it and the next. */
type Token = { text: string; poly: Poly; confidence?: number; after: string };

/** Google Cloud Vision: the response for an image or a file, alone or in a batch. */
export const vision: JsonFormat = {
  recognises: (value) => has(value, "responses", "fullTextAnnotation", "textAnnotations"),
  read(parts) {
    const batches = parts.map((part) => parse("Google Vision JSON", Batch, part));
    const files = batches.flatMap((batch, index) => (has(parts[index], "responses") ? batch.responses : [batch]));
    const wrappers = [...batches, ...files].filter(({ responses }) => responses.length > 0);
    if (wrappers.some(({ error }) => error)) throw unfinished("Google Vision", "failed");
    const pages = files
      .flatMap((file): Image[] => (file.responses.length > 0 ? file.responses : [file]))
      .flatMap(pagesOf);
    if (new Set(pages.map(({ number }) => number)).size === pages.length) pages.sort(byNumber);
    const total = wrappers.reduce((most, { totalPages = 0 }) => Math.max(most, totalPages), 0);
    return pages.length < total ? { pages, part: `${pages.length} of ${total} pages` } : { pages };
  },
};

function pagesOf(response: Image): DraftPage[] {
  const number = response.context?.pageNumber || undefined;
  if (response.error) return [{ number, segments: [], failure: failedPage("Google Vision") }];
  const pages = response.fullTextAnnotation?.pages ?? [];
  const tokens = pages.map(tokensOfSymbols);
  if (!tokens.flat().some(({ text }) => text)) return [toPage(tokensOfAnnotations(response), number, pages[0])];
  return pages.map((page, index) => toPage(tokens[index]!, number, page));
}

function tokensOfSymbols({ blocks }: Page): Token[] {
  const tokens: Token[] = [];
  for (const { words } of blocks.flatMap(({ paragraphs }) => paragraphs)) {
    for (const { symbols, property, boundingBox, confidence } of words) {
      const lead = symbols[0]?.property?.detectedBreak;
      const tail = symbols.at(-1)?.property?.detectedBreak ?? property?.detectedBreak;
      if (lead?.isPrefix && tokens.length > 0) tokens.at(-1)!.after ||= BREAKS.get(lead.type ?? "") ?? "";
      const after = tail?.isPrefix ? "" : (BREAKS.get(tail?.type ?? "") ?? "");
      // A confidence of 0 is a default that the client wrote out.
      const word = { text: symbols.map(({ text }) => text).join(""), confidence: confidence || undefined };
      tokens.push({ ...word, poly: boundingBox, after });
    }
    if (words.length > 0 && !tokens.at(-1)!.after.includes("\n")) tokens.at(-1)!.after = "\n";
  }
  return tokens;
}

/** `textAnnotations` has no breaks, so they are taken from the whole text. */
function tokensOfAnnotations({ textAnnotations, fullTextAnnotation }: Image): Token[] {
  const first = textAnnotations[0]?.description ?? "";
  const whole = fullTextAnnotation?.text || first;
  const words = textAnnotations.slice(textAnnotations.length > 1 && first.trim() === whole.trim() ? 1 : 0);
  if (words.length === 0) return [{ text: whole, poly: undefined, after: "" }];
  let at = 0;
  return words.map(({ description, boundingPoly: poly }, index) => {
    const skipped = whole.slice(at, at + description.length + LOOK_AHEAD).indexOf(description);
    if (skipped < 0) return { text: description, poly, after: " " };
    const [start, next] = [at + skipped, words[index + 1]?.description ?? ""];
    at = start + description.length;
    // Google's converter from Document AI drops the last letter of a word that no space follows.
    if (/\S/.test(whole[at] ?? "") && !(next && whole.startsWith(next, at)) && whole.startsWith(next, at + 1)) at++;
    const text = whole.slice(start, at);
    const gap = /^\s*/.exec(whole.slice(at, at + LOOK_AHEAD))![0];
    const after = gap.includes("\n") ? "\n" : gap || !whole.startsWith(next, at) ? " " : "";
    at += gap.length;
    return { text, poly, after };
  });
}

function toPage(tokens: readonly Token[], number: number | undefined, page: Page | undefined): DraftPage {
  const { fractions, shapeOf } = coordinatesFor(tokens.map(({ poly }) => poly));
  const lines: Token[][] = [[]];
  for (const token of tokens) {
    lines
      .at(-1)!
      .push(token.after.startsWith("-") && !token.text.endsWith("-") ? { ...token, text: `${token.text}-` } : token);
    if (token.after.includes("\n")) lines.push([]);
  }
  const toSegment = (line: readonly Token[]): DraftSegment => ({
    text: line.map(({ text, after }) => (after ? `${text} ` : text)).join(""),
    words: line.map(({ text, poly, confidence }) => ({ text, box: shapeOf(poly), confidence })),
  });
  return { number, width: page?.width, height: page?.height, fractions, segments: lines.map(toSegment) };
}
