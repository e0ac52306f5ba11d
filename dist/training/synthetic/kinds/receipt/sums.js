import { fieldBlock } from "../../blocks/fields.js";
import { Totals } from "../../blocks/totals.js";
import { joined, present, within } from "../../layout.js";
import { code } from "../../names.js";
import { printed } from "../../pen.js";
import * as R from "../../wording/receipts.js";
import { SLIP_LINES } from "../../wording/small-print.js";
import { alsoAsked, topic } from "../../wording/topic.js";
import * as W from "../../wording/trade.js";
import { centred, tillLines } from "./sale.js";
export function totalsBlocks(sale, cents) {
    const { pen, money, venue } = sale;
    const { random, locale } = pen;
    const totals = new Totals(pen, money, cents);
    const rate = random.pick(locale.rates);
    const taxing = random.weighted([
        ["added", /US|ID|IN/.test(locale.region) ? 16 : 1.5],
        ["included", 2],
        ["summary", locale.region === "US" ? 0 : 3],
        ["none", 2],
    ]);
    const subtotalled = random.chance(taxing === "added" ? 0.9 : 0.3);
    if (subtotalled) {
        totals.line(taxing === "added" || taxing === "none"
            ? { ...W.SUBTOTAL, label: R.SUBTOTAL }
            : topic("subtotal|sub total", "", ...R.SUBTOTAL), cents, 3);
        totals.discount(0.15);
        totals.charge(venue === "restaurant" ? 0.25 : 0, R.SERVICE, cents * 0.08, 1.5);
    }
    else if (taxing !== "summary")
        totals.absent(W.SUBTOTAL, 3);
    if (taxing === "added")
        totals.tax(rate);
    if (taxing === "none")
        totals.absent(W.TAX, 3);
    const tipped = venue === "restaurant" && pen.maybe(0.25);
    if (tipped && random.chance(0.4))
        totals.fields.push({
            label: pen.label(["Amount|Amount|Sale", "Betrag", "Montant", "Bedrag", "Importe", "Importo"]),
            value: money.amount(totals.cents, 2).text,
        });
    totals.charge(tipped ? Infinity : 0, R.TIP, totals.cents * random.float(0.08, 0.2), 2.5);
    if (subtotalled)
        totals.charge(0.08, R.ROUNDING, money.round(Math.round(totals.cents / 10) * 10) - totals.cents, 0.6);
    totals.total(alsoAsked(W.TOTAL, "How much did I spend?|How much did it cost?"), random.chance(0.8) ? R.TOTAL : W.AMOUNT_DUE.label);
    if (venue === "restaurant" && !tipped && pen.maybe(0.12))
        totals.fields.push(pen.field(R.TIP, undefined, 5));
    const summary = taxing === "summary" && totals.taxSummary(rate, subtotalled);
    const early = random.chance(0.5);
    if (taxing === "included" && early)
        totals.tax(rate, true);
    const byCard = payment(sale, totals) === "card";
    if (taxing === "included" && !early)
        totals.tax(rate, true);
    const block = fieldBlock(pen, totals.fields, [
        "justified",
        "justified",
        "justified",
        "justified",
        "right",
        "ragged",
        "inlineRight",
    ]);
    return [
        within(block, pen.width, 1),
        summary,
        byCard && pen.maybe(0.45) && cardSlip(sale, totals.cents),
        venue === "restaurant" && !tipped && pen.maybe(0.3) && suggestedTips(sale, totals.cents),
    ];
}
function payment(sale, totals) {
    const { pen, money } = sale;
    const { random, syllabus } = pen;
    const method = random.weighted([
        ["cash", 4],
        ["card", 4],
        [undefined, 2],
    ]);
    const label = method && pen.label(method === "cash" ? R.CASH.label : R.CARDS);
    syllabus.value(W.PAYMENT_METHOD, label, 1);
    syllabus.among(W.PAYMENT_METHOD, ["cash", "card", "voucher", "bank transfer", "check"], method, label, 1.5);
    const step = money.price(5, 5) * random.pick([1, 2, 4, 10]);
    const tendered = method === "cash" ? Math.ceil(totals.cents / step) * step : totals.cents;
    const paid = method === "cash" ? R.CASH : topic("card amount|amount paid|How much was charged to the card?");
    if (label)
        totals.fields.push(pen.field(paid, money.amount(tendered, 2), method === "cash" ? 1.5 : 0.5, label));
    if (method !== "cash")
        totals.absent(R.CASH, 0.6);
    if (method === "cash" || (method && random.chance(0.2)))
        totals.line(R.CHANGE, tendered - totals.cents, 1.5);
    else
        totals.absent(R.CHANGE, 0.8);
    const extras = [
        pen.maybe(0.15) && pen.field(R.ITEM_COUNT, String(random.int(1, 12)), 0.5),
        method === "card" &&
            pen.optional(0.4, R.CARD_DIGITS, () => printed(code(pen, "9999"), pen.pick("****|XXXX|**** |xxxx-"))),
        method === "card" && pen.optional(0.2, R.APPROVAL, () => code(pen, "999999|99999A"), 0.6),
        pen.maybe(0.06) && pen.field(R.SAVINGS, money.amount(money.price(0.5, 9), 2)),
    ];
    totals.fields.push(...present(extras));
    return method;
}
/** What the card terminal prints, often with the total once more. */
function cardSlip(sale, cents) {
    const { pen, money } = sale;
    const label = ["Amount|Sale|Purchase", "Betrag", "Montant", "Bedrag", "Importe", "Importo"];
    const amount = pen.random.chance(0.6) && [pen.label(label), pen.colon, " ", money.amount(cents, 2).text];
    const signed = pen.locale.region === "US" && pen.maybe(0.3) && "X______________\nI agree to pay the above amount";
    return centred(sale, joined([tillLines(pen, () => pen.pick(SLIP_LINES), 5), amount, signed], "\n"), 0.9, 0);
}
/** Tips that were only suggested, and so are not the tip. */
function suggestedTips(sale, cents) {
    const { pen, money } = sale;
    pen.syllabus.value(R.TIP, undefined, 5);
    const percents = pen.random.pick([
        [15, 20],
        [15, 18, 20],
        [18, 20, 22],
        [20, 22, 25],
    ]);
    const pattern = pen.pick(pen.locale.language === "en"
        ? "{} = {}|{}: {}|{} {}|{} Tip {} Total {}|[ ] {} (Tip: {} Total: {})|{} is {}"
        : "{} = {}|{}: {}");
    const lines = percents.map((percent) => {
        const tip = money.round((cents * percent) / 100);
        return pen.sentence([pattern], `${percent}%`, ...[tip, cents + tip].map((part) => money.amount(part, 0).text));
    });
    return centred(sale, joined([pen.cased(pen.say(R.SUGGESTED)), ...lines], "\n"));
}
