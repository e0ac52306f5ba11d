import { LaytextError } from "../../errors.ts";
import { columnName, fieldQuestion, type Query } from "../../prompt/query.ts";
import { absent, type Finding, type Table } from "../../tasks/decoding/finding.ts";
import type { EncodedPage } from "../encoder.ts";
import type { PageWord } from "../processor.ts";
import { findingOf, softmax } from "./scores.ts";

export type Entity = Readonly<{ kind: string; finding: Finding }>;

/** A page's entities in reading order, and for each kind the highest chance that any word had of being one. */
export type Labelled = Readonly<{ entities: readonly Entity[]; nearest: ReadonlyMap<string, number> }>;

/** "B-MENU.PRICE" is of the kind "menu price", as the key `menuPrice` or `menu.price` is asked. */
const plain = (name: string): string => fieldQuestion(name.split("."));
const kindOf = (label: string): string | undefined =>
  label === "O" ? undefined : plain(label.replace(/^[BIES]-/, ""));

/** Joins words into entities by BIO or BIOES tags. A word takes the label of its first token. */
export function entitiesOf(page: EncodedPage, logits: readonly Float32Array[], labels: readonly string[]): Labelled {
  const [kinds, nearest] = [labels.map(kindOf), new Map<string, number>()];
  const runs: { kind: string; words: PageWord[]; probability: number }[] = [];
  let open: string | undefined;
  for (const [index, { word }] of page.tokens.entries()) {
    if (page.tokens[index - 1]?.word === word) continue;
    const chances = softmax(logits[index]!);
    const best = chances.indexOf(Math.max(...chances));
    const [label, kind] = [labels[best]!, kinds[best]];
    for (const [at, other] of kinds.entries())
      if (other) nearest.set(other, Math.max(nearest.get(other) ?? 0, chances[at]!));
    if (kind) {
      if (kind !== open || /^[BS]-/.test(label)) runs.push({ kind, words: [], probability: 1 });
      const run = runs.at(-1)!;
      run.words.push(page.words[word]!);
      run.probability = Math.min(run.probability, chances[best]!);
    }
    open = /^[ES]-/.test(label) ? undefined : kind;
  }
  return {
    entities: runs.map(({ kind, words, probability }) => ({ kind, finding: findingOf(words, probability) })),
    nearest,
  };
}

/** The kind that each of a query's values is. A column may go by its own name, or by its list's and its own. */
export function kindsAsked(query: Query, labels: readonly string[]): string[] {
  const known = [...new Set(labels.flatMap((label) => kindOf(label) ?? []))];
  const list = plain(columnName(query.question));
  const names = query.kind === "rows" ? query.columns.map((column) => plain(columnName(column))) : [list];
  return names.map((name) => {
    const kind = [`${list} ${name}`, name].find((one) => known.includes(one));
    if (kind && query.kind !== "choice") return kind;
    throw new LaytextError("INVALID_ARGUMENT", `This model finds only the text of these fields: ${known.join(", ")}.`);
  });
}

/** A value is the surest entity of its kind. A list has them all, and begins a row wherever a column comes again. */
export function replyTo(query: Query, kinds: readonly string[], pages: readonly Labelled[]): Finding | Table {
  const found = pages.flatMap(({ entities }) => entities.filter(({ kind }) => kinds.includes(kind)));
  const none = (kind: string) => absent(1 - Math.max(0, ...pages.map(({ nearest }) => nearest.get(kind) ?? 0)));
  if (query.kind !== "rows") {
    return found.map(({ finding }) => finding).sort((a, b) => b.probability - a.probability)[0] ?? none(kinds[0]!);
  }
  const rows: Map<string, Finding>[] = [];
  for (const { kind, finding } of found) {
    if (rows.at(-1)?.has(kind) ?? true) rows.push(new Map());
    rows.at(-1)!.set(kind, finding);
  }
  const least = found.reduce((lowest, { finding }) => Math.min(lowest, finding.probability), 1);
  const probability = found.length > 0 ? least : none(kinds[0]!).probability;
  return { rows: rows.map((row) => kinds.map((kind) => row.get(kind) ?? absent(probability))), probability };
}
