import { asList, isRecord } from "../../eval/shape.js";
import { termsOf } from "../../tasks/ranking.js";
import { requestsFor } from "../../tasks/schema/queries.js";
import { nameOf, } from "../../tasks/schema/types.js";
import { prefer } from "../../tasks/values/text.js";
import { spell } from "./finder.js";
import { placeRows } from "./rows.js";
/** A key is looked for in this many atoms before its value. */
const KEY_ATOMS = 6;
const answer = (text) => ({ text, confidence: 1, evidence: [] });
const isAbsent = (label) => label === null || (typeof label === "string" && !label.trim());
const isScalar = (label) => typeof label !== "object" && label !== undefined;
/** Undefined where the value is not labelled. */
function labelAt(labels, [key, ...rest]) {
    if (key === undefined || labels === null || labels === undefined)
        return labels;
    if (typeof key === "number")
        return labelAt(asList(labels)[key], rest);
    return isRecord(labels) && Object.hasOwn(labels, key) ? labelAt(labels[key], rest) : undefined;
}
/** Turns one document's labels into facts, and notes each label that cannot be taught. */
export class Facts {
    all = [];
    missed = [];
    finder;
    constructor(finder) {
        this.finder = finder;
    }
    /** Any of the answers is right. The first that is printed is taught. */
    addQuestion(question, answers) {
        const formed = answers.find((text) => /^(yes|no)$/i.test(text));
        if (formed)
            this.all.push({ question, formed: formed.toLowerCase() });
        else
            this.#addValue(question, question, answers, "text");
    }
    /** Asks exactly what `extract` asks, by answering its requests from the labels. */
    addFields(root, labels) {
        this.#noteStrays(root, labels, []);
        let [slots, list, waiting] = [[], undefined, []];
        const sink = {
            value: (path, field) => slots.push({ path, field }),
            list(path) {
                list = path;
            },
        };
        const requests = requestsFor(root, sink);
        for (const request of requests) {
            const { query } = request;
            [slots, list] = [[], undefined];
            // A request shows what it is for only by where it puts a reply.
            request.take(fullReply(query));
            if (query.kind === "rows")
                requests.push(...this.#addRows(request, query.columns, list, [...slots], labels));
            else if (list) {
                this.#addOptions([...waiting, query], slots[0].field, list, labelAt(labels, list));
                waiting = [];
            }
            else if (slots[0])
                this.#addField(query, slots[0], labelAt(labels, slots[0].path));
            else
                waiting.push(query);
        }
    }
    #addField({ question }, { path, field }, label) {
        if (label !== null && !isScalar(label))
            return;
        const labels = isAbsent(label) ? [] : [label];
        if (field.kind === "copied")
            this.#addValue(nameOf(path), question, labels, field.type);
        else {
            const formed = isAbsent(label) ? null : optionFor(field, label);
            if (formed === undefined)
                this.missed.push([nameOf(path), "not one of the options"]);
            else
                this.all.push({ question, formed, options: [...field.options.keys()] });
        }
    }
    #addValue(name, question, labels, type) {
        const found = labels.map((label) => this.finder.find(label, type)).find((spots) => spots.length > 0);
        if (!found && labels.length > 0)
            return void this.missed.push([name, "not found in the text"]);
        // Of "5" and "5.00", the spelling after the question's words is meant, and else the fuller one.
        const terms = new Set(termsOf(question));
        const keyed = prefer(found ?? [], (spot) => termsOf(this.finder.before(spot, KEY_ATOMS)).some((term) => terms.has(term)));
        const [text] = keyed.map(spell).sort((a, b) => (type === "integer" ? -1 : 1) * (b.length - a.length));
        this.all.push({ question, spots: (found ?? []).filter((spot) => spell(spot) === text) });
    }
    #addOptions(queries, field, path, label) {
        if (label === undefined)
            return;
        const chosen = asList(label).map((item) => optionFor(field, item));
        if (chosen.includes(undefined))
            return void this.missed.push([nameOf(path), "not one of the options"]);
        for (const [index, option] of [...field.options.keys()].entries()) {
            const formed = chosen.includes(option) ? "yes" : "no";
            this.all.push({ question: queries[index].question, formed, options: ["yes", "no"] });
        }
    }
    /** A column with a cell that is not found is left out, so that no gap is taught. Gives the requests for each row. */
    #addRows(request, names, path, slots, labels) {
        const label = labelAt(labels, path);
        if (label === undefined)
            return [];
        const pathOf = (row, column) => slots[column].path.with(path.length, row);
        const cells = asList(label).map((_, row) => slots.map((_, column) => labelAt(labels, pathOf(row, column))));
        const find = (cell, column) => isScalar(cell) && !isAbsent(cell) ? this.finder.find(cell, slots[column].field.type) : [];
        const placed = placeRows(cells.map((row) => row.map(find)));
        const kept = [...slots.keys()].filter((column) => {
            const lost = [...cells.keys()].filter((row) => !isAbsent(cells[row][column] ?? null) && !placed[row][column]);
            for (const row of lost)
                this.missed.push([nameOf(pathOf(row, column)), "not found in the text"]);
            return lost.length === 0 && (cells.length === 0 || cells.some((row) => row[column] !== undefined));
        });
        const pick = (row) => kept.map((column) => row[column]);
        const rows = placed.map(pick);
        if (kept.length === 0 || rows.some((row) => !row.some(Boolean))) {
            this.missed.push([nameOf(path), "not found in the text"]);
            return [];
        }
        this.all.push({ question: request.query.question, columns: pick(names), rows });
        const read = placed.map((row) => row.map((spot) => answer(spot ? spell(spot) : null)));
        return request.take({ kind: "rows", rows: read, confidence: 1 });
    }
    #noteStrays(field, label, path) {
        if (field && label === null)
            return;
        if (field?.kind === "list") {
            for (const [index, item] of asList(label).entries())
                this.#noteStrays(field.item, item, [...path, index]);
        }
        else if (field?.kind === "group" && isRecord(label)) {
            for (const [key, member] of Object.entries(label))
                this.#noteStrays(field.fields.get(key), member, [...path, key]);
        }
        else if (!field || field.kind === "group" || !isScalar(label)) {
            this.missed.push([nameOf(path), "not in the schema's shape"]);
        }
    }
}
function fullReply(query) {
    if (query.kind !== "rows")
        return { kind: "value", answer: answer("yes") };
    return { kind: "rows", rows: [query.columns.map(() => answer("yes"))], confidence: 1 };
}
function optionFor({ options }, label) {
    return [...options].find(([text, value]) => value === label || text === String(label))?.[0];
}
