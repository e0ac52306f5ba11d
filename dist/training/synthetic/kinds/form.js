import { fieldBlock, flow, heading, sheet } from "../blocks/fields.js";
import { teachItems } from "../blocks/items.js";
import { dataTable } from "../blocks/table.js";
import { checkBoxes } from "../blocks/ticks.js";
import { Dates } from "../dates.js";
import { beside, gridRows, plain, present, span, stack, within } from "../layout.js";
import { Money } from "../money.js";
import { code, company } from "../names.js";
import { titleCase } from "../pen.js";
import { teachClass } from "../wording/classes.js";
import * as F from "../wording/forms.js";
import { crossed, topic } from "../wording/topic.js";
import { record } from "./record.js";
const STYLES = [
    "inline",
    "columns",
    "columns",
    "facing",
    "twoColumns",
    "twoColumns",
    "ruled",
    "ruled",
    "ruled",
    "boxes",
    "boxes",
    "header",
    "above",
    "below",
    "pairs",
    "~staggered",
];
/** A filled or half-filled form: an application, a record sheet, an order form. */
export function form(pen) {
    return pen.locale.language === "en" && pen.random.chance(0.72) ? record(pen) : new Form(pen).page();
}
/** The attribute of one subject, such as the "Sample No." of "{} No.". */
function about(subject, { asks, label, make }) {
    return { ...topic(crossed(subject.toLowerCase(), asks), "", crossed(subject, label[0])), make };
}
class Form {
    dates;
    money;
    #style;
    #blanks;
    #numbered;
    pen;
    constructor(pen) {
        this.pen = pen;
        this.dates = new Dates(pen, 1965);
        this.money = new Money(pen);
        this.#style = pen.pick(STYLES);
        this.#blanks = pen.random.pick([0, 0.1, 0.2, 0.4]);
        this.#numbered = pen.random.chance(0.12) ? 0 : undefined;
        pen.airiness = pen.random.pick([0, 4, 8, 14]);
        pen.syllabus.quoting = pen.locale.language === "en" ? 0.55 : 0.3;
    }
    page() {
        const { pen } = this;
        const { random } = pen;
        const english = pen.locale.language === "en";
        const title = pen.fact(F.TITLE, pen.cased(pen.say(F.FORM_TITLES).replace("{}", random.pick(F.SUBJECTS))), 0.6);
        teachClass(pen, "form", title);
        const people = random.weighted([
            [0, english ? 5 : 1],
            [1, 3],
            [2, 2.5],
        ]);
        const owner = people === 0 &&
            pen.maybe(0.5) &&
            pen.write(pen.fact(F.ORGANISATION, pen.cased(company(pen)), 0.6), { scale: 1.2 });
        const date = pen.maybe(0.45) &&
            fieldBlock(pen, [this.#fill({ ...F.DATED, make: F.VALUES.date })], ["inline", "columns", "above"], 160);
        const entries = this.#entries(random.int(people ? 4 : 10, people ? 10 : 18));
        const tabled = english && pen.maybe(0.18);
        const cut = random.chance(0.5) ? random.int(2, 6) : entries.length;
        const parts = [
            () => this.#section(entries.slice(0, cut)),
            () => this.#section(entries.slice(cut)),
            pen.maybe(0.4) && (() => checkBoxes(pen)),
            tabled && (() => dataTable(this, 3, 0.4)),
            english &&
                pen.maybe(0.15) &&
                (() => pen.write(pen.pick("Please print clearly and return to the office.|For office use only|Complete all sections. Attach copies if necessary.|(Check one)"), { scale: 0.85 })),
        ];
        const personal = people === 1 ? this.#person() : people === 2 && this.#twoPeople();
        const body = random.shuffled(present(parts)).map((part) => part());
        if (!tabled && random.chance(0.08))
            teachItems(pen, []);
        if (pen.maybe(0.3))
            body.push(this.#signature(!date));
        else if (english && pen.maybe(0.25))
            body.push(this.#signOffs());
        const stamp = pen.maybe(0.25) &&
            within(pen.write(code(pen, "9999999|AA-999 (9/99)"), { scale: 0.8 }), pen.width, random.pick([0, 1]));
        return sheet(pen, [flow(pen, [owner, date]), heading(pen, title), personal, ...body], stamp);
    }
    #fill(entry, weight = 1) {
        const { pen } = this;
        const blank = pen.random.chance(this.#blanks);
        const field = pen.field(entry, !blank && entry.make(this), blank ? 3 : weight);
        const number = this.#numbered === undefined ? "" : `${++this.#numbered}. `;
        const hint = pen.locale.language === "en" && pen.random.chance(0.06) ? pen.pick(" |\n") + pen.pick(F.HINTS) : "";
        return { ...field, label: span(number, field.label, hint) };
    }
    #section(entries) {
        const { pen } = this;
        const essays = entries.filter((entry) => entry.make === F.VALUES.text && pen.random.chance(0.6));
        const fields = entries.filter((entry) => !essays.includes(entry)).map((entry) => this.#fill(entry));
        const written = essays
            .map((entry) => this.#fill(entry, 1.5))
            .map(({ label, value }) => pen.write([label, pen.colon, pen.pick("\n|\n| "), value], { width: pen.width * pen.random.float(0.6, 1) }));
        return stack([fieldBlock(pen, fields, pen.random.chance(0.7) ? [this.#style] : STYLES), ...written], 14);
    }
    /** Fields to print. Their near neighbours, which are left out, become questions without an answer. */
    #entries(count) {
        const { pen } = this;
        const { random } = pen;
        const pool = pen.locale.language === "en" ? this.#composed() : [...F.COMMON];
        const chosen = random.sample(pool, count + 4);
        for (const missing of chosen.slice(count)) {
            if (random.chance(0.5))
                pen.syllabus.value(missing, undefined);
            else
                pen.syllabus.missingLabel(plain(pen.cased(pen.say(missing.label))));
        }
        return chosen.slice(0, count);
    }
    #composed() {
        const { random, faker } = this.pen;
        const single = (key, make) => ({ ...topic(key.toLowerCase(), "", key), make });
        const subjects = new Set([...random.sample(F.SUBJECTS, 2), titleCase(faker.word.noun())]);
        const attributes = random.sample(F.ATTRIBUTES, 4);
        const invented = () => single(titleCase(`${faker.word.adjective()} ${faker.word.noun()}`), random.pick(Object.values(F.VALUES)));
        return [
            ...[...subjects].flatMap((subject) => attributes.map((attribute) => about(subject, attribute))),
            ...random
                .sample(F.ACTIONS, 2)
                .flatMap((action) => F.ACTION_ATTRIBUTES.map((attribute) => about(action, attribute))),
            ...random.sample(F.SINGLES, 6).map(([key, make]) => single(key, make)),
            ...random.sample(F.COMMON, 4),
            invented(),
            invented(),
        ];
    }
    /** A signature line, whose captions usually stand under what is written. */
    #signature(dated) {
        const entries = present([
            F.SIGNATURE,
            this.pen.random.chance(0.4) && F.PLACE,
            dated && { ...F.DATED, make: F.VALUES.date },
        ]);
        return fieldBlock(this.pen, entries.map((entry) => this.#fill(entry)), ["below", "below", "ruled"]);
    }
    /** Lines that each end in a "Date", which belongs to the name beside it. */
    #signOffs() {
        const { pen } = this;
        const rows = pen.random.sample(F.SIGN_OFFS, 2).map((action) => {
            const [who, when] = F.ACTION_ATTRIBUTES.map((attribute) => about(action, attribute));
            const fields = [this.#fill(who), this.#fill({ ...when, label: ["Date"] }, 2)];
            return fields.flatMap(({ label, value }) => [pen.write([label, pen.colon]), pen.write(value)]);
        });
        return stack(gridRows(rows, { gap: 10, width: pen.width * 0.85 }), 14);
    }
    #person() {
        const { pen } = this;
        const { name, ...rest } = F.PERSONAL;
        const others = pen.random.shuffled(Object.values(rest));
        const count = pen.random.int(2, 4);
        for (const missing of others.slice(count, count + 2))
            pen.syllabus.value(missing, undefined);
        return this.#section([
            ...(pen.random.chance(0.5) ? [name] : pen.random.shuffled(F.SPLIT_NAME)),
            ...others.slice(0, count),
        ]);
    }
    /** The same keys for two people, told apart only by the heading over them. */
    #twoPeople() {
        const { pen } = this;
        const { random } = pen;
        const { name, ...rest } = F.PERSONAL;
        const entries = [name, ...random.sample(Object.values(rest), random.int(1, 3))];
        const of = (who, entry) => {
            const noun = who[0].split("|")[0].toLowerCase();
            const asks = crossed(entry.asks, `${noun} {}|${noun} {}|What is the ${noun}'s {}?|What is the {} of the ${noun}?`);
            return { ...entry, asks };
        };
        const people = random.pick(F.PEOPLE);
        const captions = people.map((who) => pen.write(pen.label(who), { scale: 1.1 }));
        const arrangement = random.pick(["beside", "beside", "stacked", "matrix"]);
        if (arrangement === "matrix") {
            const rows = entries.map((entry) => {
                const label = pen.label(entry.label);
                pen.label(plain(label));
                const cells = people.map((who) => pen.field(of(who, entry), !random.chance(this.#blanks) && entry.make(this), 2, label));
                return [pen.write(label), ...cells.map(({ value }) => pen.write(value, { width: 170 }))];
            });
            return stack(gridRows([[undefined, ...captions], ...rows], { gap: 20, width: pen.width * 0.9 }), 5);
        }
        const labels = entries.map((entry) => [pen.say(entry.label)]);
        const width = arrangement === "beside" ? pen.width / 2 - 15 : pen.width;
        const style = pen.pick(arrangement === "beside" ? ["inline", "columns", "above", "facing"] : STYLES);
        const blocks = people.map((who, p) => {
            const fields = entries.map((entry, i) => this.#fill({ ...of(who, entry), label: labels[i] }, 2));
            return within(stack([captions[p], fieldBlock(pen, fields, [style], width)], 4), width);
        });
        return arrangement === "beside" ? beside(blocks, 30) : stack(blocks, 16);
    }
}
