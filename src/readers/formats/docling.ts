import { z } from "zod";
import type { DraftPage, DraftSegment, Shape } from "../draft.ts";
import { isObject, type JsonFormat, list, member, pageList, parse, record } from "../fields.ts";
import { malformed, severalDocuments, textless } from "../refusals.ts";
import { sliceCodePoints } from "../words.ts";

const FORMAT = "Docling JSON";

/** The arrays of items that a reference such as "#/texts/3" can point into. */
const COLLECTIONS = [
  "texts",
  "tables",
  "pictures",
  "groups",
  "key_value_items",
  "form_items",
  "field_regions",
  "field_items",
];

const Bbox = record({
  l: z.number(),
  t: z.number(),
  r: z.number(),
  b: z.number(),
  coord_origin: z.string().optional(),
});
const Place = record({ page_no: z.int().positive(), bbox: Bbox, charspan: list(z.int().nonnegative()) });
const Cell = record({ text: z.string().default(""), bbox: Bbox.optional(), ref: z.unknown().optional() });
const Item = record({
  children: list(record({ $ref: z.string().optional(), cref: z.string().optional() })),
  prov: list(Place),
  text: z.string().default(""),
  orig: z.string().optional(),
  data: record({ table_cells: list(Cell) }).optional(),
  graph: record({ cells: list(record({ text: z.string().default(""), prov: Place.optional() })) }).optional(),
});
const Page = record({ page_no: z.int().positive(), size: record({ width: z.number(), height: z.number() }) });
const Root = record({
  body: Item.optional(),
  pages: z.preprocess((pages) => (isObject(pages) ? Object.values(pages) : pages), pageList(Page)).default([]),
});
type Item = z.infer<typeof Item>;
type Bbox = z.infer<typeof Bbox>;

/** A run of text, with its page and box where it has them. */
type Piece = Readonly<{ text: string; page?: number; bbox?: Bbox }>;

/** Docling's `DoclingDocument`, whose finest boxes are those of paragraphs and table cells. */
export const docling: JsonFormat = {
  recognises: (value) => member(value, "schema_name") === "DoclingDocument",
  read(parts) {
    if (parts.length > 1) throw severalDocuments("array", parts.length);
    const { body, pages } = parse(FORMAT, Root, parts[0]);
    if (pages.length === 0) throw textless("Docling", "only the text of an Office or HTML file", "Save that as a PDF");
    const drafts = new Map(
      pages.map(({ page_no, size }) => [page_no, { number: page_no, ...size, segments: [] as DraftSegment[] }]),
    );
    let number = pages[0]!.page_no;
    for (const piece of inOrder(body, itemsOf(parts[0])).flatMap(piecesOf)) {
      number = piece.page ?? number;
      const page = drafts.get(number);
      if (!page) throw malformed(FORMAT, `text lies on page ${number}, which is not among its pages`);
      page.segments.push({ text: piece.text, box: piece.bbox && toShape(piece.bbox, page.height), wraps: true });
    }
    return { pages: [...drafts.values()] satisfies DraftPage[] };
  },
};

function itemsOf(document: unknown): Map<string, Item> {
  const schema = record(Object.fromEntries(COLLECTIONS.map((name) => [name, list(Item)])));
  const collections = Object.entries(parse(FORMAT, schema, document));
  return new Map(collections.flatMap(([name, items]) => items.map((item, index) => [`#/${name}/${index}`, item])));
}

/** Each item once: the body's in reading order, then the rest, such as headers and footers. */
function inOrder(body: Item | undefined, unread: Map<string, Item>): Item[] {
  const order: Item[] = [];
  const stack = body ? [body] : [];
  for (let item = stack.pop(); item; item = stack.pop()) {
    order.push(item);
    for (const { $ref, cref } of item.children.toReversed()) {
      const reference = $ref ?? cref ?? "";
      const child = unread.get(reference);
      if (child) stack.push(child);
      unread.delete(reference);
    }
  }
  return [...order, ...unread.values()];
}

function piecesOf({ text, orig, prov, data, graph }: Item): Piece[] {
  const page = prov[0]?.page_no;
  // A cell with a reference repeats the text of the items that it points to.
  if (data) return data.table_cells.filter(({ ref }) => !ref).map((cell) => ({ ...cell, page }));
  if (graph)
    return graph.cells.map((cell) => ({ text: cell.text, page: cell.prov?.page_no ?? page, bbox: cell.prov?.bbox }));
  // `orig` is as printed, with a list item's number.
  const printed = orig || text;
  if (prov.length < 2) return printed ? [{ text: printed, page, bbox: prov[0]?.bbox }] : [];
  // A paragraph that runs on in another column or page. Each part ends where the next begins, so none is lost.
  const slice = sliceCodePoints(printed);
  let start = 0;
  return prov.map(({ page_no, bbox }, index) => {
    const next = prov[index + 1];
    const [from, end] = [start, next && Math.max(start, next.charspan[0] ?? 0)];
    start = end ?? start;
    return { text: slice(from, end), page: page_no, bbox };
  });
}

/** One file mixes both origins, so the flag is read on every box. */
function toShape({ l, t, r, b, coord_origin }: Bbox, height: number): Shape {
  return coord_origin === "BOTTOMLEFT" ? [l, height - t, r, height - b] : [l, t, r, b];
}
