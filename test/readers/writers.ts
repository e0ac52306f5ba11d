// Writes one made-up page in each engine's format, as the formats' own documentation lays them out.
import { enclose } from "../../src/document/geometry.ts";
import type { Box } from "../../src/document/types.ts";

export type Point = readonly [x: number, y: number];
export type Item = Readonly<{ text: string; quad: readonly Point[]; box: Box }>;
export type Line = Item & Readonly<{ words: readonly Item[] }>;
export type Sheet = Readonly<{ width: number; height: number; lines: readonly Line[] }>;

const [GLYPH, HEIGHT, PITCH, MARGIN] = [11, 20, 30, 40];

/** Sets lines of words on a 600 × 900 page, then turns the page clockwise by quarter turns. */
export function typeset(lines: readonly (readonly string[])[], turns = 0): Sheet {
  let [width, height] = [600, 900];
  let move = (point: Point): Point => point;
  for (let turn = 0; turn < turns; turn++) {
    const [before, side] = [move, height];
    move = (point) => [side - before(point)[1], before(point)[0]];
    [width, height] = [height, width];
  }
  const item = (text: string, column: number, row: number): Item => {
    const [left, top] = [MARGIN + column * GLYPH, MARGIN + row * PITCH];
    const [right, bottom] = [left + [...text].length * GLYPH, top + HEIGHT];
    const quad = (
      [
        [left, top],
        [right, top],
        [right, bottom],
        [left, bottom],
      ] as const
    ).map(move);
    return { text, quad, box: enclose(quad.map(([x, y]) => [x, y, x, y])) };
  };
  const toLine = (words: readonly string[], row: number): Line => ({
    ...item(words.join(" "), 0, row),
    words: words.map((word, index) => item(word, [...words.slice(0, index).join("")].length + index, row)),
  });
  return { width, height, lines: lines.map(toLine) };
}

const escaped = (text: string): string => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
const sides = ({ box: [left, top, right, bottom] }: Item) => [left, top, right - left, bottom - top] as const;
/** Protobuf leaves out zeros. */
const vertices = ({ quad }: Item, across = 1, down = 1) =>
  quad.map(([x, y]) => ({ x: x / across || undefined, y: y / down || undefined }));

/** Each line and word with its offset in the whole text, counted in code points. */
function withOffsets({ lines }: Sheet) {
  let at = 0;
  const spanned = lines.map((line) => {
    const start = at;
    const words = line.words.map((word) => {
      const span = { offset: at, length: [...word.text].length };
      at += span.length + 1;
      return { ...word, span };
    });
    return { ...line, words, span: { offset: start, length: at - start - 1 } };
  });
  return { text: lines.map((line) => `${line.text}\n`).join(""), lines: spanned };
}

export function textractBlocks({ width, height, lines }: Sheet, Page = 1) {
  const block = (BlockType: string, Id: string, { text, quad }: Pick<Item, "text" | "quad">, Ids: string[] = []) => ({
    BlockType,
    Id,
    Page,
    Text: text,
    Confidence: 90,
    Geometry: { Polygon: quad.map(([x, y]) => ({ X: x / width, Y: y / height })) },
    Relationships: [{ Type: "CHILD", Ids }],
  });
  const ids = (items: readonly unknown[], parent: string) => items.map((_, index) => `${parent}-${index}`);
  return [
    block("PAGE", `${Page}`, { text: "", quad: [] }, ids(lines, `${Page}`)),
    ...lines.map((line, row) => block("LINE", `${Page}-${row}`, line, ids(line.words, `${Page}-${row}`))),
    ...lines.flatMap((line, row) => line.words.map((word, index) => block("WORD", `${Page}-${row}-${index}`, word))),
  ];
}

export const textract = (sheet: Sheet) => ({ DocumentMetadata: { Pages: 1 }, Blocks: textractBlocks(sheet) });

export function azureRead({ width, height, lines }: Sheet) {
  const item = ({ text, quad }: Item) => ({ text, boundingBox: quad.flat(), confidence: 0.9 });
  const page = {
    page: 1,
    width,
    height,
    unit: "pixel",
    lines: lines.map((line) => ({ ...item(line), words: line.words.map(item) })),
  };
  return { status: "succeeded", analyzeResult: { readResults: [page] } };
}

export function azure(sheet: Sheet, pageNumber = 1) {
  const { text, lines } = withOffsets(sheet);
  const item = ({ text, quad }: Item) => ({ content: text, polygon: quad.flat() });
  const page = {
    pageNumber,
    width: sheet.width,
    height: sheet.height,
    unit: "pixel",
    lines: lines.map((line) => ({ ...item(line), spans: [line.span] })),
    words: lines.flatMap(({ words }) => words).map((word) => ({ ...item(word), span: word.span, confidence: 0.9 })),
  };
  return { modelId: "prebuilt-read", content: text, pages: [page] };
}

export function vision({ width, height, lines }: Sheet) {
  const word = (item: Item, index: number, { length }: readonly Item[]) => ({
    boundingBox: { vertices: vertices(item) },
    confidence: 0.9,
    symbols: [...item.text].map((text, at, all) =>
      at < all.length - 1
        ? { text }
        : { text, property: { detectedBreak: { type: index < length - 1 ? "SPACE" : "EOL_SURE_SPACE" } } },
    ),
  });
  const words = lines.flatMap((line) => line.words.map(word));
  return { fullTextAnnotation: { pages: [{ width, height, blocks: [{ paragraphs: [{ words }] }] }] } };
}

export function documentAi(sheet: Sheet, pageNumber = 1) {
  const { text, lines } = withOffsets(sheet);
  const item = (part: Item & { span: { offset: number; length: number } }) => {
    const { offset, length } = part.span;
    const textSegments = [{ startIndex: offset ? `${offset}` : undefined, endIndex: `${offset + length + 1}` }];
    const boundingPoly = { normalizedVertices: vertices(part, sheet.width, sheet.height) };
    return { layout: { textAnchor: { textSegments }, boundingPoly, confidence: 0.9 } };
  };
  const dimension = { width: sheet.width, height: sheet.height };
  return {
    text,
    pages: [{ pageNumber, dimension, lines: lines.map(item), tokens: lines.flatMap(({ words }) => words.map(item)) }],
  };
}

export function doctr({ width, height, lines }: Sheet) {
  const geometry = ({ quad }: Item) => quad.map(([x, y]) => [x / width, y / height]);
  const word = (item: Item) => ({ value: item.text, confidence: 0.9, geometry: geometry(item) });
  const blocks = [{ lines: lines.map((line) => ({ geometry: geometry(line), words: line.words.map(word) })) }];
  return { pages: [{ page_idx: 0, dimensions: [height, width], blocks }] };
}

export function surya({ width, height, lines }: Sheet) {
  const item = ({ text, quad, box }: Item) => ({ text, polygon: quad, bbox: box, confidence: 0.9 });
  const text_lines = lines.map((line) => ({ ...item(line), words: line.words.map(item) }));
  return { scan: [{ page: 1, image_bbox: [0, 0, width, height], text_lines }] };
}

export function docling({ width, height, lines }: Sheet) {
  const texts = lines.map(({ text, box: [l, top, r, bottom] }) => ({
    text,
    prov: [{ page_no: 1, bbox: { l, t: height - top, r, b: height - bottom, coord_origin: "BOTTOMLEFT" } }],
  }));
  const body = { children: texts.map((_, index) => ({ $ref: `#/texts/${index}` })) };
  return { schema_name: "DoclingDocument", body, texts, pages: { 1: { page_no: 1, size: { width, height } } } };
}

export const paddle2 = ({ lines }: Sheet) => [lines.map(({ quad, text }) => [quad, [text, 0.9]])];
export const easyOcr = ({ lines }: Sheet) => lines.map(({ quad, text }) => [quad, text, 0.9]);
export const rapidOcr = ({ lines }: Sheet) => lines.map(({ quad, text }) => ({ box: quad, txt: text, score: 0.9 }));
export const paddle3 = ({ lines }: Sheet) => ({
  res: {
    rec_texts: lines.map(({ text }) => text),
    rec_scores: lines.map(() => 0.9),
    rec_polys: lines.map(({ quad }) => quad),
  },
});

export function layTextLlm({ width, height, lines }: Sheet) {
  return {
    ocr: lines.map(({ text }) => text),
    poly: lines.map(({ quad }) => quad.flat()),
    img_size: { w: width, h: height },
  };
}

export function own({ width, height, lines }: Sheet) {
  const item = ({ text, box }: Item) => ({ text, box, confidence: 0.9 });
  return {
    pages: [{ width, height, segments: lines.map((line) => ({ ...item(line), words: line.words.map(item) })) }],
  };
}

export function hocr({ width, height, lines }: Sheet): string {
  const word = ({ text, box }: Item) =>
    `<span class='ocrx_word' title='bbox ${box.join(" ")}; x_wconf 90'>${escaped(text)}</span>`;
  const line = ({ box, words }: Line) =>
    `<span class='ocr_line' title='bbox ${box.join(" ")}'>${words.map(word).join(" ")}</span>`;
  const page = `<div class='ocr_page' title='image "a; bbox 1.png"; bbox 0 0 ${width} ${height}'>${lines.map(line).join("\n")}</div>`;
  return `<!DOCTYPE html><html><head><title/><meta charset="utf-8"></head><body>${page}</body></html>`;
}

export function alto({ width, height, lines }: Sheet): string {
  const place = (item: Item) =>
    sides(item)
      .map((side, at) => `${["HPOS", "VPOS", "WIDTH", "HEIGHT"][at]}="${side}"`)
      .join(" ");
  const word = (item: Item) => `<String ${place(item)} WC="0.9" CONTENT="${escaped(item.text)}"/>`;
  const body = lines
    .map((line) => `<TextLine ${place(line)}>${line.words.map(word).join("<SP/>")}</TextLine>`)
    .join("\n");
  return `<?xml version="1.0"?><alto><Layout><Page WIDTH="${width}" HEIGHT="${height}"><TextBlock>${body}</TextBlock></Page></Layout></alto>`;
}

export function pageXml({ width, height, lines }: Sheet): string {
  const element = (name: string, { text, quad }: Item, inner = "") =>
    `<pc:${name}><pc:Coords points="${quad.join(" ")}"/>${inner}<pc:TextEquiv conf="0.9"><pc:Unicode>${escaped(text)}</pc:Unicode></pc:TextEquiv></pc:${name}>`;
  const body = lines
    .map((line) => element("TextLine", line, line.words.map((word) => element("Word", word)).join("")))
    .join("\n");
  return `<pc:PcGts><pc:Page imageWidth="${width}" imageHeight="${height}"><pc:TextRegion>${body}</pc:TextRegion></pc:Page></pc:PcGts>`;
}

export function tsv({ width, height, lines }: Sheet): string {
  const header = "level page_num block_num par_num line_num word_num left top width height conf text".split(" ");
  const words = lines.flatMap((line, row) =>
    line.words.map((word, index) => [5, 1, 1, 1, row + 1, index + 1, ...sides(word), 90, word.text]),
  );
  return [header, [1, 1, 0, 0, 0, 0, 0, 0, width, height, -1, ""], ...words]
    .map((cells) => `${cells.join("\t")}\n`)
    .join("");
}

export const WRITERS = {
  textract,
  azureRead,
  azure,
  vision,
  documentAi,
  doctr,
  surya,
  docling,
  paddle2,
  paddle3,
  easyOcr,
  rapidOcr,
  layTextLlm,
  own,
  hocr,
  alto,
  pageXml,
  tsv,
} satisfies Record<string, (sheet: Sheet) => object | string>;

export const RECEIPT = typeset([
  ["Café", "Müller"],
  ["Total", "due", "€9.00"],
]);
