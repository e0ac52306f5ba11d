import { fieldQuestion, type Query } from "../../prompt/query.ts";
import type { Answer } from "../answer.ts";
import type { Reply } from "../reader.ts";
import { YES_OR_NO } from "./fields.ts";
import type { Choice, Copied, Field, Group, List, Path } from "./types.ts";

/** Where answers go. */
export type Sink = Readonly<{
  value(path: Path, field: Field<Copied | Choice>, answer: Answer): void;
  list(path: Path, length: number, confidence: number): void;
}>;

/** A query, and what to do with its reply. That may raise queries for a further round. */
export type Request = Readonly<{ query: Query; take(reply: Reply): Request[] }>;

/** A field that is not a group, with the keys and descriptions of the groups around it. */
type Leaf<Shape = Copied | Choice | List> = Readonly<{
  field: Field<Shape>;
  keys: readonly string[];
  notes: readonly string[];
}>;

/** The top of the data or one row: its path, the keys that lead to it, and the words that name the row. */
type Scope = Readonly<{ path: Path; keys: readonly string[]; row: string }>;

const NO_ANSWER: Answer = { text: null, confidence: 0, evidence: [] };

const answerOf = (reply: Reply): Answer => (reply.kind === "value" ? reply.answer : NO_ANSWER);
const isCopied = (leaf: Leaf): leaf is Leaf<Copied> => leaf.field.kind === "copied";
const wording = (keys: readonly string[], notes: readonly string[]) => fieldQuestion(keys, notes.join("; "));

/** The first round of queries for a schema. */
export function requestsFor(root: Field<Group>, sink: Sink): Request[] {
  return leavesOf(root).flatMap((leaf) => requestLeaf(leaf, { path: [], keys: [], row: "" }, sink));
}

function leavesOf(group: Group): Leaf[] {
  return [...group.fields].flatMap(([key, field]): Leaf[] => {
    const notes = [field.description ?? (field.kind === "list" ? field.item.description : undefined) ?? []].flat();
    if (field.kind !== "group") return [{ field, keys: [key], notes }];
    return leavesOf(field).map((leaf) => ({ ...leaf, keys: [key, ...leaf.keys], notes: [...notes, ...leaf.notes] }));
  });
}

function requestLeaf({ field, keys, notes }: Leaf, outer: Scope, sink: Sink): Request[] {
  const scope = { path: [...outer.path, ...keys], keys: [...outer.keys, ...keys], row: outer.row };
  const question = wording(scope.keys, notes) + scope.row;
  if (field.kind === "list") {
    const { item } = field;
    if (item.kind === "choice") return requestOptions(question, item, scope.path, sink);
    return [requestRows(question, item, scope, sink)];
  }
  const query: Query = field.kind === "choice" ? choice(question, field.options) : { kind: "value", question };
  const take = (reply: Reply) => {
    sink.value(scope.path, field, answerOf(reply));
    return [];
  };
  return [{ query, take }];
}

function choice(question: string, options: Choice["options"]): Query {
  return { kind: "choice", question, options: [...options.keys()] };
}

/** Copied values are a table's columns. Its choices and inner lists are asked row by row in the next round. */
function requestRows(question: string, item: Field, scope: Scope, sink: Sink): Request {
  const leaves = item.kind === "group" ? leavesOf(item) : [{ field: item, keys: [], notes: [] }];
  const columns = leaves.filter(isCopied);
  const later = leaves.filter((leaf) => !isCopied(leaf));
  const names = columns.map(({ keys, notes }) => wording(keys.length > 0 ? keys : scope.keys, notes));

  const take = (reply: Reply) => {
    const { rows: all, confidence } = reply.kind === "rows" ? reply : { rows: [], confidence: 0 };
    const rows = all.filter((cells) => cells.some(({ text }) => text?.trim()));
    for (const [index, cells] of rows.entries()) {
      for (const [column, { keys, field }] of columns.entries()) {
        sink.value([...scope.path, index, ...keys], field, cells[column] ?? NO_ANSWER);
      }
    }
    sink.list(scope.path, rows.length, confidence);
    return rowNames(rows, columns).flatMap((name, index) => {
      const row = { path: [...scope.path, index], keys: scope.keys, row: ` for ${name}${scope.row}` };
      return later.flatMap((leaf) => requestLeaf(leaf, row, sink));
    });
  };
  return { query: { kind: "rows", question, columns: names }, take };
}

/** A row goes by its first text, or else its first value. Rows that share it go by their number and all their cells. */
function rowNames(rows: readonly (readonly Answer[])[], columns: readonly Leaf<Copied>[]): string[] {
  const printed = (cells: readonly Answer[]) => cells.flatMap(({ text }) => text?.trim() || []);
  const names = rows.map(
    (cells) => printed(cells.filter((_, column) => columns[column]?.field.type === "text"))[0] ?? printed(cells)[0]!,
  );
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return names.map((name, index) =>
    counts.get(name) === 1 ? name : `row ${index + 1}, ${printed(rows[index]!).join(" ")}`,
  );
}

/** A list of enum values is a yes or no for each option. */
function requestOptions(question: string, item: Field<Choice>, path: Path, sink: Sink): Request[] {
  const options = [...item.options.keys()];
  const answers = new Map<string, Answer>();
  const finish = () => {
    const chosen = options.filter((option) => answers.get(option)!.text === "yes");
    for (const [index, text] of chosen.entries()) sink.value([...path, index], item, { ...answers.get(text)!, text });
    sink.list(path, chosen.length, Math.min(...[...answers.values()].map(({ confidence }) => confidence)));
  };
  return options.map((option) => ({
    query: choice(`${question}: ${option}`, YES_OR_NO),
    take(reply) {
      if (answers.set(option, answerOf(reply)).size === options.length) finish();
      return [];
    },
  }));
}
