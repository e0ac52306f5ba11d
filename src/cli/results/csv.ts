import { parse } from "csv-parse/sync";
import { runsOf } from "../../document/layout.ts";
import { LaytextError } from "../../errors.ts";
import type { Field } from "../../tasks/schema/types.ts";
import { plain, toJson } from "../terminal.ts";
import type { Entry, Format, Result } from "./format.ts";

/** A column's keys from the top of the data, and if it is in the list that `--rows` names, its keys within a row. */
type Column = Readonly<{ path: readonly string[]; inRow?: readonly string[] }>;

/** How a cell begins if a spreadsheet would run it. Some also take the full-width signs. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** One line for each document, with a list as JSON in one cell. The list at `rows` gets a line for each of its rows. */
export function csv(root: Field, rows?: string): Format {
  const columns = columnsOf(root, [], rows);
  if (rows !== undefined && !columns.some(({ inRow }) => inRow)) {
    throw new LaytextError("INVALID_ARGUMENT", `--rows must name a list in the schema, and ${rows} is none.`);
  }
  const names = columns.map(({ path, inRow = [] }) => [...path, ...inRow].join("."));
  const header = ["file", ...names, "ok", "lowest_confidence", "issues", "error"];
  return {
    header: line(header),
    separator: "",
    footer: "",
    // Without it, Excel reads UTF-8 as the system's old code page.
    mark: "\ufeff",
    encode: (result) => linesOf(result, columns).map(line).join(""),
    parse: (text) => entriesOf(text, header),
  };
}

function columnsOf(field: Field, path: readonly string[], rows?: string): Column[] {
  if (field.kind === "group") return [...field.fields].flatMap(([key, part]) => columnsOf(part, [...path, key], rows));
  if (field.kind !== "list" || path.join(".") !== rows) return [{ path }];
  return columnsOf(field.item, []).map((column) => ({ path, inRow: column.path }));
}

function linesOf(result: Result, columns: readonly Column[]): unknown[][] {
  if ("error" in result) {
    return [
      [result.file, ...columns.map(() => null), false, null, null, `${result.error.code}: ${result.error.message}`],
    ];
  }
  const { file, ok, data, fields, issues } = result;
  const listed = columns.find(({ inRow }) => inRow);
  const list = listed && valueAt(data, listed.path);
  const lowest = Object.values(fields).reduce((least, { confidence }) => Math.min(least, confidence), 1);
  const remarks = issues.map(({ code, path }) => `${code} ${path}`.trim()).join(", ");
  return (Array.isArray(list) && list.length > 0 ? list : [null]).map((row) => [
    file,
    ...columns.map(({ path, inRow }) => (inRow ? valueAt(row, inRow) : valueAt(data, path))),
    ...[ok, Number(lowest.toFixed(3)), remarks, null],
  ]);
}

const valueAt = (data: unknown, path: readonly string[]): unknown =>
  path.reduce((part, key) => (Object.hasOwn(part ?? {}, key) ? (part as Record<string, unknown>)[key] : null), data);

const line = (values: readonly unknown[]): string => `${values.map(cell).join(",")}\n`;

function cell(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (value instanceof Date) return value.toISOString();
  if (typeof value !== "string" && typeof value !== "object") return String(value);
  // Where the list separator is a semicolon, a spreadsheet starts a cell after each one, quoted or not.
  const parts = (typeof value === "string" ? plain(value) : toJson(value)).split(";");
  const text = parts.map((part) => (FORMULA.test(part.replaceAll('"', "")) ? `'${part}` : part)).join(";");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function entriesOf(text: string, header: readonly string[]): Entry[] {
  const lines = text.split(/\r?\n/);
  const unfinished = lines.at(-1)!;
  const cutShort = unfinished !== "" && cellsOf(unfinished)?.length !== header.length;
  const [first, ...rest] = (cutShort ? lines.slice(0, -1) : lines).filter(Boolean).map((text) => {
    const cells = cellsOf(text);
    if (cells?.length !== header.length) throw new Error("a line has other columns");
    return { text: `${text}\n`, cells };
  });
  if (`${first?.cells}` !== `${cellsOf(line(header))}`) throw new Error("another header");
  const documents = runsOf(rest, ({ cells }) => cells[0]);
  // The cut line may be one of several for the last document, which is then not whole.
  const lastFile = `${cell(rest.at(-1)?.cells[0])},`;
  if (cutShort && lastFile.startsWith(unfinished.slice(0, lastFile.length))) documents.pop();
  return documents.map((own) => ({
    file: own[0]!.cells[0]!.split(";").map(unguarded).join(";"),
    failed: own[0]!.cells.at(-1) !== "",
    text: own.map(({ text }) => text).join(""),
  }));
}

const unguarded = (text: string): string => (text[0] === "'" && FORMULA.test(text.slice(1)) ? text.slice(1) : text);

function cellsOf(line: string): string[] | undefined {
  try {
    return parse(line)[0];
  } catch {
    return undefined;
  }
}
