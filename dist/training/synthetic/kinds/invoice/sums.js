import { fieldBlock } from "../../blocks/fields.js";
import { Totals } from "../../blocks/totals.js";
import { stack } from "../../layout.js";
import { printed } from "../../pen.js";
import * as I from "../../wording/invoices.js";
import { SURCHARGES } from "../../wording/small-print.js";
import { alsoAsked } from "../../wording/topic.js";
import * as W from "../../wording/trade.js";
/** `atOtherRate` is the part of the net amount that is taxed at the bill's second rate. */
export function totalsBlock(bill, net, atOtherRate = 0) {
    const { pen, money } = bill;
    const { random } = pen;
    const totals = new Totals(pen, money, net);
    const taxing = random.weighted([
        ["added", atOtherRate ? 1e6 : 74],
        ["none", 12],
        ["included", 7],
        ["summary", 7],
    ]);
    if (taxing === "added" || (taxing === "none" && random.chance(0.5))) {
        totals.line(W.SUBTOTAL, net, 3);
        totals.discount(atOtherRate ? 0 : 0.17);
        totals.charge(0.2, W.SHIPPING, money.price(3, 40), 1.8);
        totals.charge(0.08, random.pick(SURCHARGES), money.price(1, 25), 0.6);
    }
    else {
        for (const missing of [W.DISCOUNT, W.SHIPPING])
            totals.absent(missing, 0.6);
        if (taxing !== "summary")
            totals.absent(W.SUBTOTAL, 3);
    }
    const shares = [
        [bill.rate, totals.cents - atOtherRate],
        ...(atOtherRate ? [[bill.otherRate, atOtherRate]] : []),
    ];
    const itemised = taxing === "added" && (atOtherRate !== 0 || random.chance(0.12));
    const breakdown = itemised && totals.taxByRate(shares);
    if (taxing === "added" && !itemised)
        totals.tax(random.chance(0.05) ? 0 : bill.rate);
    if (taxing === "none")
        totals.absent(W.TAX, 4);
    const summary = taxing === "summary" && totals.taxSummary(bill.rate, false);
    const settled = bill.billed && !bill.dueWithAmount && pen.maybe(0.22);
    const labels = bill.billed
        ? random.weighted([
            [W.TOTAL.label, 6],
            [W.INVOICE_TOTAL, 1.5],
            [W.AMOUNT_DUE.label, settled ? 0 : 2.5],
        ])
        : W.TOTAL.label;
    totals.total(bill.billed && !settled
        ? alsoAsked(W.TOTAL, "amount due|invoice total|How much is due?|How much do I owe?")
        : W.TOTAL, labels);
    if (taxing === "included")
        totals.tax(bill.rate, true);
    bill.owed = totals.cents;
    if (settled)
        settlement(bill, totals);
    else if (bill.billed)
        totals.absent(W.PAID, 0.3);
    if (bill.billed && labels !== W.AMOUNT_DUE.label && !settled && !bill.dueWithAmount)
        pen.syllabus.yesNo(I.IS_PAID, undefined, undefined, 0.3);
    if (bill.dueWithAmount)
        banner(bill, totals.cents, bill.dueWithAmount);
    if (bill.billed && !settled && pen.maybe(0.08))
        earlyPayment(bill, totals.cents);
    const wide = totals.fields.length < 6 && random.chance(0.12);
    const styles = wide
        ? ["header"]
        : ["ragged", "ragged", "right", "right", "justified", "justified", "inlineRight"];
    const block = fieldBlock(pen, totals.fields, styles, wide ? pen.width * random.float(0.7, 1) : random.pick([170, 220, 260, pen.width]));
    return stack(random.shuffled([summary, breakdown, block]), 12, 1);
}
export function carriedForward(bill, cents) {
    const { pen } = bill;
    for (const missing of [W.TOTAL, W.TAX, W.SUBTOTAL])
        pen.syllabus.value(missing, undefined, 4);
    const page = pen.field(W.PAGE_NUMBER, printed("1", "", pen.pick("/2| / 3")));
    bill.foot.push([page.label, " ", page.value]);
    return fieldBlock(pen, [pen.random.chance(0.6) && { label: pen.label(I.CARRIED), value: bill.money.amount(cents, 2).text }], ["ragged"]);
}
/** The total once more, in a sentence above the table or after it. */
function banner(bill, cents, due) {
    const sentence = bill.pen.sentence(I.AMOUNT_BANNERS, bill.money.amount(cents, 2).text, due);
    if (bill.introduction || bill.pen.random.chance(0.5))
        bill.notes.push(sentence);
    else
        bill.introduction = sentence;
}
function settlement(bill, totals) {
    const { pen, money } = bill;
    const carried = pen.random.chance(bill.type === "utilityBill" ? 0.7 : 0.1);
    const paid = carried ? -money.price(10, 200) : money.round(totals.cents * pen.random.pick([0, 0.3, 0.5, 1, 1]));
    if (carried)
        totals.line(I.PREVIOUS, -paid, 2);
    else
        totals.line(W.PAID, pen.random.chance(0.4) ? -paid : paid, 2);
    bill.owed = totals.cents - paid;
    const due = totals.line(W.AMOUNT_DUE, totals.cents - paid, 3);
    pen.syllabus.yesNo(I.IS_PAID, paid === totals.cents, due.label, 2);
}
function earlyPayment(bill, cents) {
    const { pen, money, dates } = bill;
    bill.notes.push(pen.sentence(I.EARLY_PAYMENT, dates.day(5), money.amount(money.round(cents * 0.98), 2).text));
}
