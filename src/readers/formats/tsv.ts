import { checkListedPages, maxValues, tooManyValues, VALUES_PER_NODE } from "../bounds.ts";
import { type Draft, type DraftWord, rectangle } from "../draft.ts";
import { toNumber } from "../element.ts";
import { foldName } from "../fields.ts";
import type { ReadLimits } from "../options.ts";
import { malformed } from "../refusals.ts";

const FORMAT = "Tesseract TSV";

const COLUMNS = [
  "level",
  "page_num",
  "block_num",
  "par_num",
  "line_num",
  "word_num",
  "left",
  "top",
  "width",
  "height",
  "conf",
  "text",
] as const;
type Column = (typeof COLUMNS)[number];

const [PAGE_LEVEL, WORD_LEVEL] = [1, 5];

/** A header or a row of numbers, near enough to the top that only a title can be above it. */
const HEADER = /page[_ ]?num/i;
const BARE_ROW = /^\s*[1-5](\t-?[\d.]+){10}/;
const HEAD_LENGTH = 4096;

/** A cell as a spreadsheet quotes it, once its doubled quotes are gone. */
const QUOTED = /^"[^"]*"$/;

type Line = Readonly<{ number: number; text: string }>;
type Row = Readonly<{ text: string; line: number; get(column: Column): number }>;
type Sheet = { number: number; width?: number; height?: number; lines: Map<string, DraftWord[]> };

export function isTsv(text: string): boolean {
  const head = text.slice(0, HEAD_LENGTH);
  return BARE_ROW.test(head) || (HEADER.test(head) && /word[_ ]?num/i.test(head));
}

/** Tesseract's TSV, with or without its header, and that of `pdftotext -tsv`. */
export function readTsv(text: string, limits: ReadLimits): Draft {
  const sheets: Sheet[] = [];
  const latest = new Map<number, Sheet>();
  for (const row of rowsOf(text, limits)) {
    const [level, number] = [row.get("level"), row.get("page_num")];
    if (![1, 2, 3, 4, 5].includes(level) || !Number.isSafeInteger(number) || number < 1) {
      throw malformed(FORMAT, `the level or page_num on line ${row.line} is out of range`);
    }
    let sheet = latest.get(number);
    // A second page row of one number starts the output of another run.
    if (!sheet || (level === PAGE_LEVEL && sheet.width !== undefined)) {
      sheet = { number, lines: new Map() };
      checkListedPages(sheets.push(sheet));
      latest.set(number, sheet);
    }
    if (level === PAGE_LEVEL) [sheet.width, sheet.height] = [row.get("width"), row.get("height")];
    if (level === WORD_LEVEL) addWord(sheet.lines, row);
  }
  const pages = sheets.map(({ lines, ...sheet }) => ({
    ...sheet,
    segments: [...lines.values()].map((words) => ({ text: "", words })),
  }));
  return { pages };
}

function addWord(lines: Map<string, DraftWord[]>, { text, get }: Row): void {
  const key = [get("block_num"), get("par_num"), get("line_num")].join();
  const box = rectangle(get("left"), get("top"), get("width"), get("height"));
  if (!lines.has(key)) lines.set(key, []);
  lines.get(key)!.push({ text, box, confidence: get("conf") / 100 });
}

function* rowsOf(text: string, limits: ReadLimits): Generator<Row> {
  const lines = linesOf(text, limits);
  const start = BARE_ROW.test(text.slice(0, HEAD_LENGTH)) ? -1 : lines.findIndex((line) => HEADER.test(line.text));
  const header = lines[start]?.text ?? COLUMNS.join("\t");
  const places = placesIn(header);
  const width = cellsOf(header).length;
  const table = lines.slice(start + 1).filter((line) => line.text !== header);
  const quoted = header.includes('"') || isQuoted(table);
  for (const { number, text } of table) {
    const cells = cellsOf(text).map((cell) => (quoted ? unquote(cell) : cell));
    // A confidence is never in the thousands, so its comma can only be a decimal mark.
    cells[places.conf] &&= cells[places.conf]!.replace(",", ".");
    const get = (column: Column) => toNumber(FORMAT, `${column} on line ${number}`, cells[places[column]] ?? "");
    // A tab inside the last column's text makes more cells than the header has.
    const words = cells.slice(places.text, places.text === width - 1 ? undefined : places.text + 1);
    yield { text: words.join(" "), line: number, get };
  }
}

/** No row has this many cells. The bound keeps a line of tabs from becoming a huge array. */
const cellsOf = (line: string): string[] => line.split("\t", 1000);

function linesOf(text: string, limits: ReadLimits): Line[] {
  const allowed = Math.floor(maxValues(limits) / VALUES_PER_NODE);
  const lines = text.split(/\r\n?|\n/, allowed + 1);
  if (lines.length > allowed) throw tooManyValues();
  return lines.flatMap((text, index) => (/[^\s"]/.test(text) ? [{ number: index + 1, text }] : []));
}

function placesIn(header: string): Record<Column, number> {
  if (!header.includes("\t"))
    throw malformed(FORMAT, "its columns are not separated by tabs. Save it as tab-separated text");
  const names = cellsOf(header).map((name) => foldName(unquote(name.trim()).trim()));
  const missing = COLUMNS.find((column) => !names.includes(foldName(column)));
  if (missing) throw malformed(FORMAT, `its header has no column ${missing}`);
  return Object.fromEntries(COLUMNS.map((column) => [column, names.indexOf(foldName(column))])) as Record<
    Column,
    number
  >;
}

/**
 * Tesseract never quotes, so a quote is part of a word. A spreadsheet quotes only the cells that hold a quote or
 * a comma, and all of those with a quote: a file is from one only if each of its quotes can be explained so.
 */
function isQuoted(table: readonly Line[]): boolean {
  const explained = (cell: string) => !cell.includes('"') || (isQuotedCell(cell) && /[",]/.test(cell.slice(1, -1)));
  return table.every(({ text }) => !text.includes('"') || cellsOf(text).every(explained));
}

const isQuotedCell = (cell: string): boolean =>
  cell.length > 1 && QUOTED.test(`${cell[0]}${cell.slice(1, -1).replaceAll('""', "")}${cell.at(-1)}`);

const unquote = (cell: string): string => (isQuotedCell(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);
