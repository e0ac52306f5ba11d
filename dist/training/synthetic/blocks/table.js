import { gridRows, plain, present, stack } from "../layout.js";
import { modifier, noun, thing } from "../lexicon.js";
import { brand, coinage, person, product } from "../names.js";
import { capitalised, printed, spanOf, titleCase } from "../pen.js";
import { VALUES } from "../wording/forms.js";
import { topic } from "../wording/topic.js";
export const columnOf = ({ topic, header, cells }) => ({
    topic,
    header,
    cells: cells.map(spanOf),
});
/** Sets columns under their headers. */
export function tableBlock(pen, columns, width = pen.width) {
    const { random } = pen;
    const head = columns.map(({ header, align }) => header && pen.write(header, { width: random.pick([60, 150]), align }));
    const rows = columns[0].cells.map((_, r) => columns.map(({ cells: { [r]: cell } }) => cell && pen.write(cell.text, { width: 190 })));
    const style = { gap: 14, aligns: columns.map(({ align }) => align), width };
    return stack(gridRows([head, ...rows], style), random.pick([1, 3, 6, 12]));
}
const number = ({ pen, money }) => money.number(pen.random.int(1, 999) / pen.random.pick([1, 10, 10]));
const MEASURES = [
    [
        "Sales|Revenue|Cost|Budget|Actual|Price|Expenses|Profit|Salary",
        ({ pen, money }) => printed(money.number(pen.random.int(5, 4000)), pen.locale.region === "US" ? "$" : ""),
    ],
    ["Units|Count|Stores|Hours|Cases|Staff|Quantity|Score|Age", VALUES.count],
    ["Share|Growth|Yield|Change|Response Rate|Margin", VALUES.percent],
    ["Mean|Result|Weight|Length|Index|Minimum|Maximum|Target|Dose", number],
    ["Status|Outcome|Approval", VALUES.status],
    ["Owner|Contact|Manager", ({ pen }) => pen.faker.person.lastName()],
    ["Code|Lot|Ref", VALUES.code],
    ["Date|Deadline|Start", ({ pen, dates }) => dates.short(pen.random.int(0, 200))],
];
const SUBJECTS = [
    ["Name|Employee|Participant", person],
    ["City|Market|Site", (pen) => pen.faker.location.city()],
    ["Country", (pen) => pen.faker.location.country().split(/ [(]|,/)[0]],
    ["Product|Item|Material", product],
    ["Brand|Company|Supplier", brand],
    ["Test|Compound|Parameter", (pen) => pen.random.pick([coinage(pen), pen.faker.science.chemicalElement().name])],
    ["Category|Account|Segment", (pen) => capitalised(pen.faker.word.noun())],
    ["Description|Type|Activity|Variable|Program|Component", (pen) => capitalised(thing(pen))],
    ["Expense|Department|Line|Factor|Service", (pen) => titleCase(thing(pen))],
    ["State|Region", (pen) => pen.faker.location.state()],
    ["Age Group|Range|Bracket", (_, row) => `${15 + row * 5}-${19 + row * 5}`],
    ["Day|Week|Run|Step", (_, row) => `No. ${row + 1}`],
    ["Sample|Group|Batch", (pen, row) => `${String.fromCharCode(65 + row)}-${pen.random.int(1, 30)}`],
];
const CELL_KEYS = "{row} {column}|{column} of {row}";
const BY_CELL = "What is the {column} of {row}?|What is the {column} for {row}?|What is the {column} for {row}?|What {column} does {row} have?|What is the value in row {row}, column {column}?|What is the {column} given for {row}?|In the table, what is {row}'s {column}?|For {row}, what is the {column}?|What is shown for {row} under {column}?|~Under {column}, what is listed for {row}?";
/** Headers for the columns of figures, which are sometimes one measure over several years. */
function measures(pen, count) {
    const { random } = pen;
    if (random.chance(0.25)) {
        const [make, year] = [random.pick(MEASURES.slice(0, 4))[1], random.int(1975, 2025)];
        const quarters = count <= 4 && random.chance(0.4);
        return Array.from({ length: count }, (_, i) => [quarters ? `Q${i + 1}` : String(year - i), make]);
    }
    const named = Array.from({ length: count }, () => {
        const [names, make] = random.pick(random.chance(0.6) ? MEASURES.slice(0, 4) : MEASURES);
        const lead = random.chance(0.4) ? `${titleCase(random.pick([noun, modifier])(pen))} ` : "";
        return [random.chance(0.25) ? titleCase(thing(pen)) : lead + pen.pick(names), make];
    });
    // A header that is part of another would make its questions ambiguous.
    return named.filter(([name], i) => !named.slice(0, i).some(([other]) => other.includes(name) || name.includes(other)));
}
/** A table of figures with lessons on its cells, columns and rows. */
export function dataTable(source, mostRows, weight = 1) {
    const { pen } = source;
    const { random, syllabus } = pen;
    const [nouns, name] = random.pick(SUBJECTS);
    const heading = pen.pick(nouns);
    const [absent, ...names] = new Set(Array.from({ length: random.int(Math.min(4, mostRows), mostRows + 1) }, (_, i) => name(pen, i)));
    const total = random.chance(0.2);
    const rows = [...names, ...(total ? ["Total"] : [])];
    const [blanks, align] = [random.pick([0, 0, 0.12, 0.25]), random.pick([1, 1, 0.5, 0])];
    const keys = rows.map((row) => printed(pen.cased(row)));
    const first = { topic: topic(heading.toLowerCase()), header: pen.label(heading), cells: keys, align: 0 };
    const used = measures(pen, random.int(3, mostRows > 4 ? 7 : 5));
    const [unused] = used.splice(random.int(0, used.length - 1), 1);
    const figures = (used.length > 0 ? used : [unused]).map(([title, make]) => {
        const cell = () => {
            const value = make(source);
            return typeof value === "string" ? printed(value) : value;
        };
        const cells = rows.map(() => !random.chance(blanks) && cell());
        return { topic: topic(title.toLowerCase()), header: pen.label(title), cells, align };
    });
    const ask = (row, column) => topic((random.chance(0.25) ? CELL_KEYS : BY_CELL)
        .replaceAll("{row}", () => (random.chance(0.5) ? row : row.toLowerCase()))
        .replaceAll("{column}", column));
    for (const column of figures) {
        for (const [r, cell] of column.cells.entries()) {
            syllabus.value(ask(rows[r], column.topic.asks), spanOf(cell), weight * Math.min(1, 14 / (rows.length * figures.length)));
        }
    }
    syllabus.value(ask(absent, figures[0].topic.asks), undefined, weight);
    if (used.length > 0)
        syllabus.value(ask(rows[0], unused[0].toLowerCase()), undefined, weight);
    teachLookUps(pen, first, figures, weight);
    teachExtreme(pen, first, random.pick(figures), names.length, weight);
    const listed = [first, ...random.sample(figures, random.int(1, 2))].map(columnOf);
    const body = listed.map((column) => ({ ...column, cells: column.cells.slice(0, names.length) }));
    const plural = `${heading.toLowerCase().replace(/y$/, "ie").replace(/ch$/, "che")}s`;
    syllabus.rows(topic(`${plural}|rows|table|entries|records`), random.chance(0.3) ? random.shuffled(body) : body, 0.7 * weight);
    syllabus.list(topic(plural), body[0].cells, 0.25 * weight);
    syllabus.formed(topic(`How many ${plural} are listed?`), String(names.length), body[0].cells, weight);
    return tableBlock(pen, [first, ...figures], pen.width * random.float(0.6, 1));
}
/** From a figure back to its row, and from one cell to its neighbour. */
function teachLookUps(pen, first, figures, weight) {
    const { random, syllabus } = pen;
    const [column, other] = random.sample(figures, 2).map(columnOf);
    const row = random.int(0, first.cells.length - 1);
    const [key, cell, heading] = [columnOf(first).cells[row], column.cells[row], first.topic.asks];
    if (!key || !cell || /^total$/i.test(plain(key)))
        return;
    if (present(column.cells).filter((each) => plain(each) === plain(cell)).length === 1) {
        const asks = `Which ${heading} has ${column.topic.asks} ${plain(cell)}?|For which ${heading} is the ${column.topic.asks} ${plain(cell)}?`;
        syllabus.value(topic(asks), key, 2 * weight);
    }
    const earlier = topic(`What is the ${column.topic.asks} of ${plain(key)}?`);
    if (other)
        syllabus.followUp(earlier, cell, `And its ${other.topic.asks}?|And the ${other.topic.asks}?`, other.cells[row], weight);
    syllabus.value(topic("What is the heading of the first column?|What is the first column called?"), first.header, weight / 2);
}
/** The row with a column's highest or lowest figure, among the first `count`. */
function teachExtreme(pen, first, column, count, weight) {
    const texts = column.cells.slice(0, count).map((cell) => (cell ? plain(cell.value) : ""));
    if (count < 2 ||
        pen.locale.currency === "EUR" ||
        pen.locale.region === "ID" ||
        !texts.every((text) => /^\d[\d,]*(\.\d+)?%?$/.test(text)))
        return;
    const figures = texts.map((text) => Number.parseFloat(text.replaceAll(",", "")));
    const [word, best] = pen.random.chance(0.6) ? ["highest", Math.max(...figures)] : ["lowest", Math.min(...figures)];
    if (figures.indexOf(best) !== figures.lastIndexOf(best))
        return;
    const asks = `Which ${first.topic.asks} has the ${word} ${column.topic.asks}?`;
    pen.syllabus.value(topic(asks), spanOf(first.cells[figures.indexOf(best)]), weight);
}
