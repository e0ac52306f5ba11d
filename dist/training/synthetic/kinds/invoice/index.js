import { fieldBlock, flow, inline, sections, sheet } from "../../blocks/fields.js";
import { itemTable, teachItems } from "../../blocks/items.js";
import { beside, chunks, joined, present, spread, stack, within, } from "../../layout.js";
import { brand, code } from "../../names.js";
import { printed } from "../../pen.js";
import * as I from "../../wording/invoices.js";
import { BUYER, SELLER } from "../../wording/parties.js";
import * as W from "../../wording/trade.js";
import { newBill } from "./bill.js";
import { addressBlocks, letterheadOf } from "./parties.js";
import { titleAndReferences } from "./references.js";
import { addSmallPrint, reminder } from "./small-print.js";
import { carriedForward, totalsBlock } from "./sums.js";
const HEADER_STYLES = [
    "inline",
    "inline",
    "inlineRight",
    "columns",
    "columns",
    "columns",
    "facing",
    "ragged",
    "ragged",
    "right",
    "above",
    "~staggered",
];
/** An invoice, credit note, quote, purchase order or utility bill, whole or one page of it. */
export function invoice(pen) {
    const bill = newBill(pen);
    const { money } = bill;
    const part = pen.random.weighted([
        ["whole", 79],
        ["middle", 7],
        ["first", 5],
        ["last", 6],
        ["cover", 3],
    ]);
    const sidebar = part === "whole" && pen.pick(["plain", "~sidebar"]) === "sidebar";
    const later = part === "middle" || part === "last";
    const head = later ? continuation(bill, part === "last") : firstPageHead(bill, part === "whole");
    const sign = bill.type === "creditNote" && pen.random.chance(0.5) ? -1 : 1;
    const table = part === "cover"
        ? undefined
        : itemTable({ ...bill, sign, long: part === "middle" }, pen.random.chance(later ? 0.6 : 0.96));
    if (!table)
        teachItems(pen, []);
    const cents = (table?.cents ?? 0) + (part === "whole" || part === "first" ? 0 : sign * money.price(50, 900));
    const sums = part === "first" || part === "middle"
        ? carriedForward(bill, cents)
        : totalsBlock(bill, cents, part === "whole" ? table?.atOtherRate : 0);
    addSmallPrint(bill, !later);
    if (!later && pen.maybe(0.14))
        head.push(...present([reminder(bill, "top")]));
    const slip = !later && pen.maybe(0.08) && reminder(bill, "slip");
    if (pen.maybe(0.2))
        bill.notes.push(pen.say(W.THANKS));
    if (pen.maybe(0.15))
        bill.notes.push(pen.sentence(I.CONDITIONS, money.amount(money.price(5, 5000), 2).text));
    const notes = pen.write(joined([...bill.notes, ...bankDetails(bill)], "\n"), { scale: 0.9, width: pen.width * 0.52 });
    const end = pen.random.chance(0.3)
        ? spread([notes, sums], pen.width)
        : sections(pen, [within(sums, pen.width, pen.random.chance(0.92) ? 1 : 0), notes]);
    money.teach(2);
    if (bill.introduction)
        head.push(within(pen.write(bill.introduction), pen.width));
    const body = sidebar
        ? [beside([sections(pen, head), sections(pen, [table?.block, end])], 30)]
        : [flow(pen, head, 50), table?.block, end];
    return sheet(pen, [...body, slip], footer(bill));
}
function firstPageHead(bill, totalled) {
    const { pen } = bill;
    const { random } = pen;
    const labelled = random.chance(0.24) && bill.type !== "purchaseOrder";
    const letterhead = labelled ? undefined : letterheadOf(bill);
    const parties = addressBlocks(bill, labelled);
    const { title, fields } = titleAndReferences(bill, totalled);
    const wide = fields.length > 2 && random.chance(0.25);
    const references = fieldBlock(pen, fields, wide ? ["header", "header", "header", "twoColumns"] : HEADER_STYLES, wide ? pen.width : 240);
    if (!wide && random.chance(0.45))
        return present([letterhead, stack([title, references], 6, random.pick([0, 1])), ...parties]);
    return present(random.pick([
        [letterhead, title, ...parties, references],
        [letterhead, ...parties, references, title],
        [letterhead, ...parties, title, references],
        [title, letterhead, references, ...parties],
    ]));
}
/** A later page repeats little of the first. */
function continuation(bill, numbered) {
    const { pen } = bill;
    for (const missing of [BUYER, W.ISSUE_DATE, W.DUE_DATE])
        pen.syllabus.value(missing, undefined, 2);
    const named = pen.random.chance(0.4);
    if (named)
        bill.foot.push(bill.issuer.name());
    else
        pen.syllabus.value(SELLER, undefined, 2);
    const number = pen.optional(0.5, I.TYPES[bill.type].number, () => code(pen), 3);
    const page = numbered && pen.field(W.PAGE_NUMBER, printed("2", "", pen.pick("|/2| / 2")));
    return present([number && pen.write(inline(pen, number)), page && pen.write([page.label, " ", page.value])]);
}
function bankDetails(bill) {
    const { pen } = bill;
    if (!pen.maybe(pen.locale.currency === "EUR" ? 0.45 : 0.12)) {
        pen.syllabus.value(W.IBAN, undefined, 0.3);
        return [];
    }
    const fields = [
        pen.optional(0.5, W.BANK, () => `${brand(pen)} Bank`, 0.7),
        pen.field(W.IBAN, pen.locale.region + code(pen, "99 9999 9999 9999 99|99AAAA9999999999")),
        pen.optional(0.4, W.BIC, () => code(pen, "AAAAAA9A"), 0.7),
    ];
    const lines = present(fields).map((field) => inline(pen, field));
    if (pen.random.chance(0.5))
        return lines;
    bill.foot.push(...lines);
    return [];
}
function footer(bill) {
    const { pen, foot } = bill;
    if (foot.length === 0)
        return undefined;
    if (foot.length < 3 || pen.random.chance(0.5)) {
        return within(pen.write(joined(foot, pen.random.pick([" | ", " · ", "\n", " - "])), { scale: 0.78, align: 0.5 }), pen.width, 0.5);
    }
    const columns = chunks(foot, Math.ceil(foot.length / 3));
    return spread(columns.map((lines) => pen.write(joined(lines, "\n"), { scale: 0.78, width: 170 })), pen.width);
}
