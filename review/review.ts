import type { Document } from "../src/document/types.ts";
import type { Answer, Region } from "../src/tasks/answer.ts";
import { callFor } from "./api.ts";
import { labelsOf } from "./labels.ts";
import { type Entry, type Extraction, entriesOf, type JsonSchema } from "./values.ts";

/** One document and what has been read from it. */
export class Review {
  entries: Entry[] = [];
  /** The paths of the lists among the fields. */
  lists: readonly string[] = [];
  #extracted: Readonly<{ extraction: Extraction; schema: JsonSchema; added: Map<string, number> }> | undefined;
  readonly name: string;
  readonly document: Document;

  constructor(name: string, document: Document) {
    this.name = name;
    this.document = document;
  }

  async ask(question: string): Promise<Entry> {
    const answer = await callFor<Answer>("ask", { document: this.document, question });
    const entry = { label: question, text: answer.text ?? "", answer };
    this.entries = [entry, ...this.entries.filter(({ label, field }) => field || label !== question)];
    return entry;
  }

  /** Gives the extraction's complaints about no one field. */
  async extract(sent: string | JsonSchema): Promise<string[]> {
    const schema = typeof sent === "string" ? (await callFor<Record<string, JsonSchema>>("schemas"))[sent]! : sent;
    const extraction = await callFor<Extraction>("extract", { document: this.document, schema: sent });
    this.#extracted = { extraction, schema, added: new Map() };
    this.#listFields((entry) => entry.corrected === true);
    const placed = new Set(this.entries.map(({ label }) => label));
    return extraction.issues.filter(({ path }) => !placed.has(path)).map(({ message }) => message);
  }

  /** Gives the new row's first entry. */
  addRow(list: string): Entry | undefined {
    const [{ added }, before] = [this.#extracted!, new Set(this.entries)];
    added.set(list, (added.get(list) ?? 0) + 1);
    this.#listFields(() => true);
    return this.entries.find((entry) => !before.has(entry));
  }

  /** Has the model read an entry again from a region. False, and nothing changed, if it finds no value there. */
  async reread(entry: Entry, region: Region): Promise<boolean> {
    const key = entry.field?.path.findLast((step) => typeof step === "string") ?? "";
    const asked = { document: this.document, region, present: true };
    let [answer, value]: [Answer, unknown] = [entry.answer, null];
    if (entry.field) {
      const schema = { type: "object", properties: { [key]: entry.field.schema } };
      const { data, fields } = await callFor<Extraction>("extract", { ...asked, schema });
      [answer, value] = [fields[key]!, (data as Record<string, unknown>)[key] ?? fields[key]!.text];
    } else {
      answer = await callFor<Answer>("ask", { ...asked, question: entry.label });
      value = answer.text;
    }
    if (value !== null) Object.assign(entry, { answer, text: String(value), corrected: true });
    return value !== null;
  }

  /** A line of a data set, as `laytext train` takes it. */
  toLine(): string {
    const { name: id, document, entries, lists } = this;
    return `${JSON.stringify({ id, ...document, ...labelsOf(entries, lists), schema: this.#extracted?.schema })}\n`;
  }

  /** Lists the extraction's fields after the questions. An earlier entry for the same field stays if it is `kept`. */
  #listFields(kept: (entry: Entry) => boolean): void {
    const { extraction, schema, added } = this.#extracted!;
    const { entries, lists } = entriesOf(extraction, schema, added);
    const earlier = new Map(this.entries.filter((one) => one.field && kept(one)).map((one) => [one.label, one]));
    this.entries = [
      ...this.entries.filter(({ field }) => !field),
      ...entries.map((one) => earlier.get(one.label) ?? one),
    ];
    this.lists = lists;
  }
}
