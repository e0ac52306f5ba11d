import { beside, gridRows, present, space, span, stack, sum, } from "../layout.js";
import { charge, code, product, service, specification, words } from "../names.js";
import { capitalised, printed, spanOf, textOf } from "../pen.js";
import { ITEM_NOTES, SECTORS, SPARE_COLUMNS } from "../wording/sectors.js";
import { alsoAsked, topic } from "../wording/topic.js";
import { HOURS, ITEM, ITEMS, UNITS } from "../wording/trade.js";
const SHIPPED = ["description", "quantity", "unitPrice", "amount"];
const CELL_QUESTIONS = {
    amount: "How much was the {}?|What is the amount for {}?|What is the line total of {}?|~What was charged for {}?",
    quantity: "How many {} were bought?|What is the quantity of {}?|How many units of {}?",
    unitPrice: "What is the unit price of {}?|How much does one {} cost?",
    code: "What is the product code of {}?|Which SKU does {} have?",
};
/** Adds the lessons on a list of items: its rows, single cells, counts and follow-ups. */
export function teachItems(pen, items, headers = {}) {
    const { syllabus, random } = pen;
    const cells = (key) => items.map((item) => spanOf(item.cells[key]));
    const has = (key) => cells(key).some(Boolean);
    const column = (key) => ({ topic: ITEM[key], cells: cells(key), header: headers[key] });
    if (random.chance(0.5))
        syllabus.rows(ITEMS, SHIPPED.map(column), 1, true);
    else {
        const keys = Object.keys(ITEM).filter((key) => key !== "description");
        const wanted = keys.filter((key) => random.chance(SHIPPED.includes(key) ? 0.7 : has(key) ? 0.55 : 0.04));
        const chosen = ["description", ...(wanted.length > 0 ? wanted : ["amount"])];
        // "price" means the line's amount unless a unit price could be meant.
        const priced = has("unitPrice") ? (chosen.includes("amount") ? "unitPrice" : undefined) : "amount";
        const columns = chosen.map((key) => ({
            ...column(key),
            topic: key === priced ? alsoAsked(ITEM[key], "*price|*price|*price|*cost") : ITEM[key],
        }));
        syllabus.rows(ITEMS, random.chance(0.3) ? random.shuffled(columns) : columns);
    }
    syllabus.list(topic("item names|products|item descriptions|things bought", "Names of the items"), cells("description"), 0.1);
    if (items.length > 0)
        teachSingleItems(pen, items, headers);
}
function teachSingleItems(pen, items, headers) {
    const { syllabus, random } = pen;
    const distinct = items.filter((item) => items.filter((other) => other.name.includes(item.name)).length === 1);
    for (const { name, cells } of random.sample(distinct, 2)) {
        const key = random.pick(["amount", "amount", "quantity", "unitPrice", "code"]);
        const asks = CELL_QUESTIONS[key].replaceAll("{}", () => (random.chance(0.5) ? name.toLowerCase() : name));
        if (cells[key] || key === "code")
            syllabus.under(topic(asks), spanOf(cells[key]), cells[key] ? 1 : 0.2, headers[key]);
    }
    const absent = product(pen).toLowerCase();
    syllabus.value(topic(CELL_QUESTIONS.amount.replaceAll("{}", () => absent)), undefined, 0.25);
    const [which, { cells }] = random.pick([
        ["first", items[0]],
        ["last", items.at(-1)],
    ]);
    const question = topic(`What is the ${which} item?|Which item is listed ${which}?`);
    if (cells.description)
        syllabus.value(question, cells.description.value, 0.3);
    if (cells.description && cells.amount)
        syllabus.followUp(question, cells.description.value, "And its amount?|How much was it?|And its price in total?", cells.amount.value);
    const names = items.map((item) => spanOf(item.cells.description));
    syllabus.formed(topic("How many line items are there?|How many different items are listed?"), String(items.length), names, 0.25);
}
function chooseColumns(pen) {
    const { random } = pen;
    const counted = random.chance(0.86);
    const optional = (key, chance) => pen.maybe(chance) && key;
    const count = counted ? present(["quantity", optional("unit", 0.2)]) : [];
    const price = counted && random.chance(0.9) ? ["unitPrice"] : [];
    const what = present([optional("date", 0.07), optional("code", 0.28), "description"]);
    if (what.length > 1 && random.chance(0.15))
        what.reverse();
    const middle = random.weighted([
        [[...what, ...count, ...price], 6],
        [[...count, ...what, ...price], 2.5],
        [[...what, ...price, ...count], 1.5],
    ]);
    const rate = optional("taxRate", 0.25);
    const end = present([optional("discount", 0.1), rate, optional("tax", 0.07), "amount"]);
    const gross = rate && optional("gross", 0.15);
    return present([optional("position", 0.28), ...middle, ...(rate && random.chance(0.3) ? end.reverse() : end), gross]);
}
/** Names with a price each. Real lists repeat a line, or vary one word of it, which makes a reader lose its place. */
export function goods(pen, count, name, price) {
    const { random } = pen;
    const [repeating, varying] = [random.pick([0, 0, 0.3]), random.pick([0, 0, 0, 0.7])];
    const list = [];
    while (list.length < count) {
        const last = list.at(-1);
        if (last && random.chance(repeating))
            list.push({ ...last, isRepeat: true });
        else if (!last || !random.chance(varying))
            list.push({ name: pen.cased(name()), price: price() });
        else {
            const parts = last.name.split(" ");
            const varied = parts.with(random.pick([0, -1]), pen.cased(random.pick(name().match(/\p{L}{2,}/gu) ?? ["XL"])));
            list.push({ name: varied.join(" "), price: price() });
        }
    }
    return list;
}
function makeItems(ledger, columns) {
    const { pen, money, dates, sign, long } = ledger;
    const { random } = pen;
    const services = random.chance(0.4);
    const [decimals, detailed] = [
        random.pick([undefined, undefined, undefined, 2]),
        random.pick([0, 0, 0.5, 0.9]) / (long ? 3 : 1),
    ];
    const [pattern, step, top] = [
        pen.pick("9999|A-999|AA99|99.999|AAA-9|999999|9999999999999|AA-9999-A|AAA999A9|99-999-99"),
        random.pick([1, 1, 1, 10]),
        random.pick([60, 300, 2500]),
    ];
    const unitInCell = !columns.includes("unit") && random.chance(0.2);
    const codeInCell = !columns.includes("code") && pen.maybe(0.08);
    const codeLabel = pen.say(ITEM.code.label);
    const usual = pen.maybe(0.15) ? random.int(5, 10) : random.pick([1, 2, 2, 2, 3, 3, 4]);
    const count = long ? Math.round(random.int(36, 80) / Math.max(4, columns.length)) : usual;
    const sector = random.chance(services ? 0.7 : 0.2) && random.pick(SECTORS);
    const wordy = random.pick([0, 0, 0.6]);
    const name = () => {
        if (sector && random.chance(0.8))
            return charge(pen, sector, dates.month(-15));
        return services ? service(pen) : product(pen) + (random.chance(wordy) ? specification(pen) : "");
    };
    const noteLabel = pen.maybe(0.12) && pen.say(ITEM_NOTES);
    const priceDecimals = random.chance(0.05) ? 4 : undefined;
    return goods(pen, count, name, () => money.price(2, top)).map(({ name, isRepeat, ...good }, i, all) => {
        const rate = (i > 0 && random.chance(0.5) ? ledger.otherRate : undefined) ?? ledger.rate;
        const twin = isRepeat || all[i + 1]?.isRepeat;
        const lump = !columns.includes("quantity") || (i > 0 && random.chance(0.08));
        const quantity = lump || twin ? 1 : random.pick([1, 1, 1, 2, 2, 3, 4, 5, random.int(6, 50), services ? 2.5 : 10]);
        const price = (i > 0 && random.chance(0.03) ? 0 : good.price) * (i > 0 && random.chance(0.04) ? -1 : 1) * sign;
        const off = columns.includes("discount") && random.chance(0.6) ? random.pick([5, 10, 15, 20]) : 0;
        const cents = money.round(quantity * price * (1 - off / 100));
        const about = () => (services && random.chance(0.3) ? dates.period(-30, 0) : pen.cased(words(pen, 2, 7)));
        const detail = random.chance(detailed) ? random.pick(["\n", "\n", ", ", " "]) + about() : "";
        const unit = pen.say(services ? HOURS : UNITS);
        const [unitSpan, amount] = [span(unit), (value) => money.amount(value)];
        const makers = {
            position: () => printed(String((i + 1) * step)),
            code: () => !lump && printed(code(pen, pattern)),
            date: () => printed(dates.day(i * 2 - 20)),
            description: () => printed(name + detail),
            quantity: () => !lump && printed(money.number(quantity, decimals), "", unitInCell ? [" ", unitSpan] : ""),
            unit: () => !lump && printed(unit),
            unitPrice: () => !lump &&
                (priceDecimals && pen.locale.region !== "ID"
                    ? printed(money.number(price / 100, priceDecimals))
                    : amount(price)),
            discount: () => off > 0 && printed(`${off}%`),
            taxRate: () => printed(`${money.number(rate)}%`),
            tax: () => amount(money.round((cents * rate) / 100)),
            amount: () => amount(cents),
            gross: () => amount(money.round(cents * (1 + rate / 100))),
        };
        const cells = Object.fromEntries(columns.map((key) => [key, makers[key]()]));
        if (unitInCell && !lump)
            cells.unit = { text: "", value: unitSpan };
        if (codeInCell) {
            cells.code = printed(code(pen, pattern), [codeLabel, ": "]);
            cells.description = printed(name + detail, "", ["\n", cells.code.text]);
        }
        if (noteLabel && !codeInCell && random.chance(0.7))
            cells.description = printed(name + detail, "", `\n${noteLabel}: ${code(pen, "9999999999|AA999999|9999.99")}`);
        return { name, cents, rate, cells };
    });
}
/** An invoice's table of items, with its lessons. */
export function itemTable(ledger, headed) {
    const { pen, money } = ledger;
    const { random } = pen;
    const columns = chooseColumns(pen);
    const items = makeItems(ledger, columns);
    const headers = headed ? Object.fromEntries(columns.map((key) => [key, pen.label(ITEM[key].label)])) : {};
    teachItems(pen, items, headers);
    const scale = columns.length > 5 ? 0.85 : random.float(0.9, 1);
    const width = Math.max(110, Math.min(random.int(140, 280), pen.width - 62 * (columns.length - 1)));
    const write = (text, limit) => text && pen.write(text, { scale, width: limit });
    const suffix = (key) => (key === "amount" ? money.suffix() : "");
    const head = columns.map((key) => headers[key] && write([headers[key], suffix(key)], random.pick([48, 200, 200])));
    const body = items.map(({ cells }) => columns.map((key) => write(textOf(cells[key]), key === "description" ? width : 200)));
    const numbers = random.pick([1, 1, 1, 0.5, 0]);
    const aligns = columns.map((key) => (/description|code|position|date|unit$/.test(key) ? 0 : numbers));
    const vertical = random.pick([0, 0, 0, 0, 0, 0, 0.5, 1]);
    const style = {
        gap: 10,
        aligns,
        width: pen.width,
        wide: columns.indexOf("description"),
        vertical,
    };
    if (headed && columns.length < 6 && pen.maybe(0.15)) {
        const [label, pattern] = random.pick(SPARE_COLUMNS);
        const at = random.int(columns.indexOf("description") + 1, columns.length - 1);
        head.splice(at, 0, write(pen.label(label), 60) || undefined);
        for (const row of body)
            row.splice(at, 0, write(code(pen, pattern), 200));
        aligns.splice(at, 0, numbers);
    }
    const [top, ...rows] = gridRows([head, ...body], { ...style, firstAlign: random.chance(0.15) ? 0.5 : undefined });
    const grouped = items.length > 1 && pen.maybe(0.08);
    const caption = () => beside([space(2), pen.write(`${capitalised(words(pen, 1, 2))}:`, { scale })]);
    const lines = rows.flatMap((row, i) => [grouped && i % 2 === 0 && caption(), row]);
    const cents = (some) => sum(some.map((item) => item.cents));
    return {
        block: stack([top, ...lines], random.pick([1, 3, 6, 10])),
        cents: cents(items),
        atOtherRate: cents(items.filter(({ rate }) => rate !== ledger.rate)),
    };
}
