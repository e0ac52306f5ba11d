import { fieldBlock, inline } from "../../blocks/fields.js";
import { present, stack } from "../../layout.js";
import { person } from "../../names.js";
import * as P from "../../wording/small-print.js";
import * as W from "../../wording/trade.js";
/** Adds what real bills say besides their figures. With `named`, the issuer is named once more. */
export function addSmallPrint(bill, named) {
    const { pen, notes, foot } = bill;
    const { random } = pen;
    if (pen.maybe(0.35)) {
        const sentences = new Set(Array.from({ length: random.int(1, 4) }, () => pen.say(P.LEGAL)));
        random.pick([notes, notes, foot]).push([...sentences].join(" ").replaceAll("{}", pen.pick("8|14|30")));
    }
    if (!named)
        return;
    if (!bill.introduction && pen.maybe(0.18))
        bill.introduction = pen.say(P.OPENINGS);
    if (bill.billed && pen.maybe(0.22))
        notes.push(pen.sentence(P.PAYEE, pen.cased(bill.issuer.title)));
    if (!pen.maybe(pen.locale.language === "en" ? 0.08 : 0.35))
        return;
    const fields = [
        pen.field(P.DIRECTOR, person(pen), 0.4),
        pen.optional(0.5, P.SEAT, () => pen.faker.location.city(), 0.3),
    ];
    foot.push(...present(fields).map((field) => inline(pen, field)));
}
/** The amount due, and perhaps the number and due date, once more: in a box at the top or on a slip at the foot. */
export function reminder(bill, place) {
    const { pen, number, due, owed } = bill;
    if (!bill.billed || owed === undefined)
        return undefined;
    const again = (label, value) => ({ label: pen.label(label), value });
    const fields = present([
        place === "slip" && number && again(W.INVOICE_NUMBER.label, number),
        again(W.AMOUNT_DUE.label, bill.money.amount(owed, 3).text),
        due && pen.random.chance(0.6) && again(W.DUE_DATE.label, due),
    ]);
    const block = fieldBlock(pen, fields, ["header", "ragged", "above", "columns"], 280);
    return place === "top" ? block : stack([pen.write(pen.say(P.STUBS), { scale: 0.85 }), block], 8);
}
