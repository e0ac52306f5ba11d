import { fieldBlock, sections } from "../../blocks/fields.js";
import { teachItems } from "../../blocks/items.js";
import { Party } from "../../blocks/parties.js";
import { joined, present, span, spread, stack } from "../../layout.js";
import { brand, code, company, words } from "../../names.js";
import { capitalised, printed, spanOf, textOf } from "../../pen.js";
import { teachClass } from "../../wording/classes.js";
import { MERCHANT } from "../../wording/parties.js";
import * as R from "../../wording/receipts.js";
import { TILL_FEET, TILL_HEADS } from "../../wording/small-print.js";
import { topic } from "../../wording/topic.js";
import * as W from "../../wording/trade.js";
import { itemLines } from "./items.js";
import { centred, newSale, tillLines } from "./sale.js";
import { totalsBlocks } from "./sums.js";
/** A till receipt from a shop, a restaurant, a filling station or a car park. */
export function receipt(pen) {
    const sale = newSale(pen);
    const { random } = pen;
    const title = pen.maybe(0.25) && span(pen.cased(pen.say(R.TITLES)));
    teachClass(pen, "receipt", title);
    const head = merchantHead(sale);
    const [when, references] = [dateAndTime(sale), referenceBlock(sale)];
    const late = random.chance(0.25);
    const { block, cents } = sale.venue === "parking" ? stay(sale) : itemLines(sale);
    const ruled = random.chance(0.15);
    const rule = () => ruled && pen.write(pen.pick("-|=|*").repeat(16), { scale: pen.width / 110 / 2 });
    const sums = totalsBlocks(sale, cents);
    const smallPrint = pen.maybe(0.2) && centred(sale, closingLine(sale), 0.85);
    const thanks = pen.maybe(0.45) && centred(sale, pen.cased(pen.say(W.THANKS)));
    const chatter = pen.maybe(0.4) &&
        centred(sale, tillLines(pen, () => pen.say(TILL_FEET), 4), 0.9);
    const station = pen.maybe(0.35) &&
        centred(sale, tillLines(pen, () => pen.say(TILL_HEADS), 2), 1, random.pick([0, 0.5]));
    sale.money.teach(1.5);
    const opening = stack(random.shuffled([references, station, !late && when]));
    return sections(pen, [
        head,
        title && centred(sale, title),
        opening,
        rule(),
        block,
        rule(),
        ...sums,
        late && when,
        ...random.shuffled([smallPrint, chatter, thanks]),
    ], 12);
}
function merchantHead(sale) {
    const { pen } = sale;
    const { random } = pen;
    const name = random.chance(0.25) ? company(pen) : pen.say(R.VENUES[sale.venue]).replace("{}", brand(pen));
    const merchant = new Party(pen, MERCHANT, name, 1.2, true);
    if (random.chance(0.05)) {
        pen.syllabus.value(MERCHANT, undefined, 4);
        return merchant.noAddress();
    }
    const align = random.pick([0.5, 0.5, 0.5, 0]);
    const welcome = pen.maybe(0.12) && centred(sale, pen.cased(pen.say(R.WELCOME)), 1, align);
    const top = centred(sale, merchant.name(), random.float(1, 1.7), align);
    const slogan = pen.maybe(0.15) && pen.cased(random.chance(0.5) ? capitalised(words(pen, 2, 3)) : `(${code(pen, "99999-A")})`);
    const branch = pen.maybe(0.1) &&
        pen.cased(`${pen.say(["Store|Branch", "Filiale", "Magasin", "Filiaal", "Tienda", "Filiale"])} ${code(pen, "#999|9999")}`);
    const address = random.chance(0.85) ? merchant.address(random.pick(["\n", "\n", ", ", ",\n"])) : merchant.noAddress();
    const lines = [slogan, branch, address, ...merchant.lines({ phone: 0.65, fax: 0.06, website: 0.1, taxId: 0.2 })];
    return stack([welcome, top, centred(sale, joined(lines, "\n"), 1, align)]);
}
/** The date and the time, labelled or not, together or apart. */
function dateAndTime(sale) {
    const { pen, dates } = sale;
    const { random, syllabus } = pen;
    const date = random.chance(0.95) && printed(dates.day());
    const time = date && random.chance(0.82) && printed(dates.time());
    if (date && random.chance(0.25)) {
        if (!time)
            syllabus.value(R.TIME, undefined, 2);
        return fieldBlock(pen, [pen.field(R.DATE, date, 4), time && pen.field(R.TIME, time, 2)], ["pairs", "inline", "columns"]);
    }
    const label = date && random.chance(0.3) ? pen.label(R.DATE.label) : undefined;
    syllabus.value(R.DATE, spanOf(date), 4, label);
    syllabus.value(R.TIME, spanOf(time), 2);
    if (date && time)
        syllabus.followUp(R.DATE, date.value, "And at what time?|What time?", time.value, 0.2);
    const parts = present([date && [label ? [label, pen.colon, " "] : "", date.text], textOf(time)]);
    if (!label && random.chance(0.12))
        parts.reverse();
    if (pen.maybe(0.2))
        parts.splice(random.pick([0, 2]), 0, code(pen, "9999|099 99|#999"));
    if (random.chance(0.6))
        return centred(sale, joined(parts, " "), 1, random.pick([0, 0.5, 1]));
    return spread(parts.map((part) => pen.write(part)), pen.width);
}
function referenceBlock(sale) {
    const { pen, venue } = sale;
    const small = () => String(pen.random.int(1, pen.random.pick([6, 40])));
    const dining = venue === "restaurant";
    const fields = [
        pen.optional(0.55, R.RECEIPT_NUMBER, () => code(pen), 1.3),
        pen.optional(0.35, dining ? R.SERVER : R.CASHIER, () => pen.faker.person.firstName()),
        dining && pen.optional(0.45, R.TABLE, small),
        dining && pen.optional(0.25, R.GUESTS, small),
        venue === "shop" && pen.optional(0.2, R.REGISTER, small, 0.6),
        venue === "fuel" && pen.optional(0.8, R.PUMP, small),
        venue === "parking" && pen.optional(0.6, R.PLATE, () => code(pen, "AA99 AAA|A-AA 999|9AAA999")),
    ];
    pen.syllabus.value(W.DUE_DATE, undefined, 0.2);
    pen.syllabus.value(topic("customer name|buyer|Who is the customer?"), undefined, 0.3);
    return fieldBlock(pen, pen.random.shuffled(fields), [
        "pairs",
        "pairs",
        "pairs",
        "inline",
        "columns",
        "justified",
        "header",
        "~runOn",
    ]);
}
/** A closing line whose date or amount answers nothing. */
function closingLine(sale) {
    const { pen, money } = sale;
    if (pen.random.chance(0.5))
        return pen.sentence(R.RETURNS, sale.dates.day(30));
    return pen.sentence(R.OFFERS, money.amount(money.price(5, 500), 2).text);
}
function stay(sale) {
    const { pen, dates } = sale;
    const hour = pen.random.int(6, 15);
    teachItems(pen, []);
    const fields = [
        pen.field(R.ENTRY, dates.time(hour), 2),
        pen.field(R.EXIT, dates.time(hour + pen.random.int(1, 7)), 2),
    ];
    return { block: fieldBlock(pen, fields, ["justified", "columns", "header"]), cents: sale.money.price(2, 40) };
}
