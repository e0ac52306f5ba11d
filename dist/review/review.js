import { callFor } from "./api.js";
import { labelsOf } from "./labels.js";
import { entriesOf } from "./values.js";
/** One document and what has been read from it. */
export class Review {
    entries = [];
    /** The paths of the lists among the fields. */
    lists = [];
    #extracted;
    name;
    document;
    constructor(name, document) {
        this.name = name;
        this.document = document;
    }
    async ask(question) {
        const answer = await callFor("ask", { document: this.document, question });
        const entry = { label: question, text: answer.text ?? "", answer };
        this.entries = [entry, ...this.entries.filter(({ label, field }) => field || label !== question)];
        return entry;
    }
    /** Gives the extraction's complaints about no one field. */
    async extract(sent) {
        const schema = typeof sent === "string" ? (await callFor("schemas"))[sent] : sent;
        const extraction = await callFor("extract", { document: this.document, schema: sent });
        this.#extracted = { extraction, schema, added: new Map() };
        this.#listFields((entry) => entry.corrected === true);
        const placed = new Set(this.entries.map(({ label }) => label));
        return extraction.issues.filter(({ path }) => !placed.has(path)).map(({ message }) => message);
    }
    /** Gives the new row's first entry. */
    addRow(list) {
        const [{ added }, before] = [this.#extracted, new Set(this.entries)];
        added.set(list, (added.get(list) ?? 0) + 1);
        this.#listFields(() => true);
        return this.entries.find((entry) => !before.has(entry));
    }
    /** Has the model read an entry again from a region. False, and nothing changed, if it finds no value there. */
    async reread(entry, region) {
        const key = entry.field?.path.findLast((step) => typeof step === "string") ?? "";
        const asked = { document: this.document, region, present: true };
        let [answer, value] = [entry.answer, null];
        if (entry.field) {
            const schema = { type: "object", properties: { [key]: entry.field.schema } };
            const { data, fields } = await callFor("extract", { ...asked, schema });
            [answer, value] = [fields[key], data[key] ?? fields[key].text];
        }
        else {
            answer = await callFor("ask", { ...asked, question: entry.label });
            value = answer.text;
        }
        if (value !== null)
            Object.assign(entry, { answer, text: String(value), corrected: true });
        return value !== null;
    }
    /** A line of a data set, as `laytext train` takes it. */
    toLine() {
        const { name: id, document, entries, lists } = this;
        return `${JSON.stringify({ id, ...document, ...labelsOf(entries, lists), schema: this.#extracted?.schema })}\n`;
    }
    /** Lists the extraction's fields after the questions. An earlier entry for the same field stays if it is `kept`. */
    #listFields(kept) {
        const { extraction, schema, added } = this.#extracted;
        const { entries, lists } = entriesOf(extraction, schema, added);
        const earlier = new Map(this.entries.filter((one) => one.field && kept(one)).map((one) => [one.label, one]));
        this.entries = [
            ...this.entries.filter(({ field }) => !field),
            ...entries.map((one) => earlier.get(one.label) ?? one),
        ];
        this.lists = lists;
    }
}
