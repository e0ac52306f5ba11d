import { z } from "zod";
import { LaytextError } from "../../errors.ts";
import { checkListedPages } from "../bounds.ts";
import { checkBox, type DraftPage, type DraftSegment, type DraftWord, rectangle } from "../draft.ts";
import {
  array,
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
import { failedPage, textless, unfinished } from "../refusals.ts";

const Block = record({
  BlockType: z.string().regex(/^[A-Z_]+$/, "expected a type in capitals, such as LINE"),
  Id: z.string().optional(),
  Page: PageNumber,
  Text: z.string().default(""),
  Confidence: Optional,
  SelectionStatus: z.string().optional(),
  Geometry: record({
    Polygon: Points,
    BoundingBox: record({ Left: z.number(), Top: z.number(), Width: z.number(), Height: z.number() }).optional(),
  }).optional(),
  Relationships: list(record({ Type: z.string(), Ids: list(z.string()) })),
});
const Result = record({
  JobStatus: z.string().optional(),
  NextToken: z.string().optional(),
  DocumentMetadata: record({ Pages: Optional }).optional(),
  Warnings: list(record({ Pages: pageList(z.int().positive()) })),
  Blocks: list(Block),
  ExpenseDocuments: list(record({ Blocks: array(Block).optional() })),
  IdentityDocuments: list(record({ Blocks: array(Block).optional() })),
});
type Block = z.infer<typeof Block>;
type Result = z.infer<typeof Result>;
type Sheet = { number: number; blocks: Block[] };

/** AWS Textract: DetectDocumentText, AnalyzeDocument, AnalyzeExpense, AnalyzeID and their asynchronous forms. */
export const textract: JsonFormat = {
  recognises: (value) =>
    has(value, "DocumentMetadata", "JobStatus", "ExpenseDocuments") ||
    isBlocks(value) ||
    isBlocks(member(value, "Blocks")),
  read(parts) {
    const results = parts.map((part) => parse("Textract JSON", Result, isBlocks(part) ? { Blocks: part } : part));
    // A part that was saved twice, or a page shared by two expenses, repeats its blocks.
    const blocks = new Map(results.flatMap(blocksOf).map((block) => [block.Id ?? block, block]));
    const failed = new Set(results.flatMap(({ Warnings }) => Warnings.flatMap(({ Pages }) => Pages)));
    const known = new Set(blocks.keys());
    const pages = splitPages(blocks.values(), failed).map((sheet): DraftPage => {
      const failure = failed.has(sheet.number) ? failedPage("Textract") : isWhole(sheet, known) ? undefined : cutShort;
      return { number: sheet.number, fractions: true, segments: segmentsOf(sheet), failure };
    });
    const total = results[0]!.DocumentMetadata?.Pages ?? (results.every((part) => part.NextToken) ? Infinity : 0);
    const part = `${pages.length} of ${total === Infinity ? "its" : total} pages`;
    return pages.length < total ? { pages, part } : { pages };
  },
};

const isBlocks = (value: unknown): boolean => Array.isArray(value) && has(value[0], "BlockType");

function blocksOf({ JobStatus, Blocks, ExpenseDocuments, IdentityDocuments }: Result): Block[] {
  if (JobStatus === "IN_PROGRESS") throw unfinished("Textract", "is still running");
  if (JobStatus === "FAILED") throw unfinished("Textract", "failed");
  const documents = [...ExpenseDocuments, ...IdentityDocuments];
  if (Blocks.length === 0 && documents.some((document) => !document.Blocks)) {
    throw textless("Textract", "only extracted fields", "Run the analysis again, which now adds Blocks");
  }
  return [...Blocks, ...documents.flatMap((document) => document.Blocks ?? [])];
}

/** A block without `Page` is on the last page met. A second PAGE block of one number is from another run. */
function splitPages(blocks: Iterable<Block>, failed: ReadonlySet<number>): Sheet[] {
  const sheets: Sheet[] = [];
  const latest = new Map<number, Sheet>();
  const start = (number: number): Sheet => {
    const sheet = { number, blocks: [] };
    checkListedPages(sheets.push(sheet));
    latest.set(number, sheet);
    return sheet;
  };
  const headed = new Set<Sheet>();
  for (const block of blocks) {
    const isPage = block.BlockType === "PAGE";
    const number = block.Page ?? (isPage ? sheets.length + 1 : (sheets.at(-1)?.number ?? 1));
    const met = latest.get(number);
    const sheet = !met || (isPage && headed.has(met)) ? start(number) : met;
    if (isPage) headed.add(sheet);
    sheet.blocks.push(block);
  }
  for (const number of failed) if (!latest.has(number)) start(number);
  return latest.size === sheets.length ? sheets.sort((a, b) => a.number - b.number) : sheets;
}

const childIds = (block: Block): string[] =>
  block.Relationships.flatMap(({ Type, Ids }) => (Type === "CHILD" ? Ids : []));

/** `NextToken` can outlive the merging of parts, so the proof of a missing part is a missing block. */
function isWhole({ blocks }: Sheet, known: ReadonlySet<unknown>): boolean {
  const hasHead = blocks.some(({ BlockType }) => BlockType === "PAGE");
  return hasHead && blocks.every((block) => childIds(block).every((id) => known.has(id)));
}

function cutShort(page: number): LaytextError {
  return new LaytextError(
    "INCOMPLETE_DOCUMENT",
    `Some blocks of page ${page} are missing from this Textract result. Follow NextToken and pass all parts in one array.`,
  );
}

function segmentsOf({ blocks }: Sheet): DraftSegment[] {
  const ofType = (type: string): Block[] => blocks.filter(({ BlockType }) => BlockType === type);
  const unclaimed = new Map(ofType("WORD").map((word) => [word.Id ?? word, word]));
  const claim = (id: string): DraftWord[] => {
    const word = unclaimed.get(id);
    unclaimed.delete(id);
    return word ? [toWord(word)] : [];
  };
  const lines = ofType("LINE").map((line) => ({ ...toWord(line), words: childIds(line).flatMap(claim) }));
  const marks = ofType("SELECTION_ELEMENT").map((mark) => ({
    ...toWord(mark),
    text: checkBox(mark.SelectionStatus === "SELECTED"),
  }));
  return [...lines, ...[...unclaimed.values()].map(toWord), ...marks];
}

function toWord({ Text, Geometry, Confidence }: Block): DraftWord {
  const upright = Geometry?.BoundingBox;
  const box = Geometry?.Polygon ?? (upright && rectangle(upright.Left, upright.Top, upright.Width, upright.Height));
  return { text: Text, box, confidence: Confidence && Confidence / 100 };
}
