import { enclose } from "../../document/geometry.js";
import { fieldQuestion } from "../../prompt/query.js";
import { plain, present, span } from "./layout.js";
import { checkOn } from "./wording/checks.js";
import { asField, byLabel, inWords, keyFor, questionFor } from "./wording/questions.js";
const NULL_SHARE = 0.18;
/** Everything that could be taught on a page, from which a few lessons are drawn. */
export class Syllabus {
    /** How often a labelled value is asked for by quoting its label. */
    quoting = 0.12;
    #pen;
    #labels = [];
    #facts = [];
    #drafts = {
        found: [],
        absent: [],
        rows: [],
        choice: [],
    };
    constructor(pen) {
        this.#pen = pen;
    }
    /** A printed label. One that is printed twice is never quoted in a question. */
    label(text) {
        this.#labels.push(text.toLowerCase());
        return span(text);
    }
    /** A value to copy, or with none a question that the page does not answer. */
    value(topic, value, weight = 1, label, quotable = true) {
        const make = (scan) => {
            const reply = value ? copied(scan, value, label) : null;
            const question = this.#quote(quotable ? label : undefined) ?? questionFor(this.#pen, topic, !value);
            return reply === undefined ? undefined : { kind: "value", question, reply };
        };
        this.#drafts[value ? "found" : "absent"].push([make, weight]);
        if (weight >= 1)
            this.#facts.push({ topic, value });
    }
    /** A value under a label that names other values too, such as a column's header, and so cannot stand for it. */
    under(topic, value, weight, label) {
        this.value(topic, value, weight, label, false);
    }
    /** A question that quotes a label which the page lacks. */
    missingLabel(label, weight = 1) {
        const make = () => this.#labels.some((other) => other.includes(label.toLowerCase()))
            ? undefined
            : { kind: "value", question: byLabel(this.#pen, label), reply: null };
        this.#drafts.absent.push([make, weight]);
    }
    /** A question that makes sense only after an earlier one. */
    followUp(earlier, answer, question, value, weight = 0.4) {
        const make = (scan) => {
            const [before, reply] = [scan.copy(answer), value ? copied(scan, value) : null];
            if (!before || reply === undefined)
                return undefined;
            const history = [{ question: inWords(this.#pen, earlier), answer: before.text }];
            return { kind: "value", question: this.#pen.pick(question), history, reply };
        };
        this.#drafts[value ? "found" : "absent"].push([make, weight]);
    }
    /** A question in words whose answer is formed, such as a count. */
    formed(topic, answer, support, weight = 0.4) {
        const make = (scan) => ({
            kind: "value",
            question: inWords(this.#pen, topic),
            reply: formed(scan, answer, support),
        });
        this.#drafts.found.push([make, weight]);
    }
    choice(topic, options, answer, support, weight = 1) {
        const make = (scan) => ({
            kind: "choice",
            question: (this.#pen.random.chance(0.55) && asField(this.#pen, topic)) || this.#question(topic),
            options,
            reply: answer ? formed(scan, answer, [support]) : null,
        });
        this.#drafts.choice.push([make, weight]);
    }
    /** A choice between the right option, if the page gives one, and a few of the others. */
    among(topic, all, answer, support, weight = 1) {
        const { random } = this.#pen;
        const others = [...new Set(all)].filter((option) => option !== answer);
        const options = present([answer, ...random.sample(others, random.int(answer ? 1 : 2, 4))]);
        this.choice(topic, random.shuffled(options), answer, support, weight);
    }
    /** A boolean field, and now and then the same as a question. An undefined answer is one the page does not give. */
    yesNo(topic, answer, support, weight = 1) {
        const word = answer === undefined ? undefined : answer ? "yes" : "no";
        this.choice(topic, ["yes", "no"], word, support, weight);
        if (word)
            this.formed({ ...topic, asks: this.#question(topic) }, word, [support], weight / 2);
    }
    /** A table's rows, in the given columns. With no cells it teaches the empty reply. */
    rows(topic, columns, weight = 1, exactKeys = false) {
        const pen = this.#pen;
        const make = (scan) => {
            const count = Math.max(...columns.map(({ cells }) => cells.length));
            const cell = ({ cells, header }, row) => (cells[row] && copied(scan, cells[row], header)) || null;
            const reply = Array.from({ length: count }, (_, row) => columns.map((column) => cell(column, row)));
            const name = ({ topic, cells }) => exactKeys ? topic.asks.split("|")[0] : this.#columnName(topic, !cells.some(Boolean));
            const question = exactKeys && pen.random.chance(0.6) ? topic.asks.split("|")[0] : this.#columnName(topic, false);
            const names = columns.map((column) => (column.topic === topic ? question : name(column)));
            return { kind: "rows", question, columns: names, reply: reply.filter((row) => row.some(Boolean)) };
        };
        this.#drafts.rows.push([make, weight]);
    }
    list(topic, cells, weight = 1) {
        this.rows(topic, [{ topic, cells }], weight);
    }
    /** Draws the page's lessons, favouring those of greater weight. */
    lessons(scan) {
        const { random } = this.#pen;
        const { found, absent, rows, choice } = this.#drafts;
        const draw = (drafts, count) => {
            const keyed = drafts.map(([make, weight]) => ({ make, key: random.float() ** (1 / weight) }));
            const drawn = keyed.sort((a, b) => b.key - a.key).slice(0, count);
            return present(drawn.map(({ make }) => make(scan)));
        };
        const values = draw(found, random.int(8, 11));
        const nulls = draw(absent, Math.floor((values.length * NULL_SHARE) / (1 - NULL_SHARE) + random.float()));
        const tables = draw(rows, Math.min(2, Math.floor(rows.reduce((total, [, w]) => total + w, 0) + random.float())));
        const choices = draw(choice, random.chance(0.35) ? 2 : 1);
        const all = present([...values, ...nulls, ...tables, ...choices, random.chance(0.6) && this.#check(scan)]);
        const unique = new Map(all.map((lesson) => [lesson.kind === "rows" ? lesson : lesson.question, lesson]));
        return random.shuffled([...unique.values()]).slice(0, 16);
    }
    /** A yes-or-no question on one of the page's values. */
    #check(scan) {
        const facts = this.#facts.map(({ topic, value }) => ({
            topic,
            value,
            text: value ? scan.copy(value)?.text : null,
        }));
        const check = checkOn(this.#pen, facts);
        if (!check)
            return undefined;
        const { question } = check;
        const reply = formed(scan, check.holds ? "yes" : "no", [check.fact.value]);
        if (this.#pen.random.chance(0.75))
            return { kind: "value", question, reply };
        return { kind: "choice", question, options: ["yes", "no"], reply };
    }
    #columnName(topic, absent) {
        const { random } = this.#pen;
        const about = topic.about && random.chance(0.13) ? this.#pen.pick(topic.about) : undefined;
        return fieldQuestion([keyFor(this.#pen, topic, absent, true)], about);
    }
    /** One of the topic's own questions, as "What is the ...?" does not suit a choice. */
    #question(topic) {
        return this.#pen.pick(topic.asks.split("|").filter((ask) => ask.endsWith("?")));
    }
    #quote(label) {
        if (!label || !this.#pen.random.chance(this.quoting))
            return undefined;
        const text = plain(label);
        const once = this.#labels.filter((other) => other === text.toLowerCase()).length === 1;
        return once && /\p{L}{2}/u.test(text) ? byLabel(this.#pen, text) : undefined;
    }
}
function copied(scan, value, label) {
    const [found, named] = [scan.copy(value), label && scan.copy(label)];
    return found && named ? { ...found, label: enclose(named.boxes) } : found;
}
function formed(scan, answer, support) {
    const boxes = present(support).flatMap((part) => scan.copy(part)?.boxes ?? []);
    return boxes.length > 0 ? { formed: answer, support: enclose(boxes) } : { formed: answer };
}
