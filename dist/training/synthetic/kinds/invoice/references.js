import { plain, present, span } from "../../layout.js";
import { CURRENCY } from "../../money.js";
import { code, person } from "../../names.js";
import { printed } from "../../pen.js";
import { teachClass } from "../../wording/classes.js";
import * as I from "../../wording/invoices.js";
import { OTHER_DATES, OTHER_NUMBERS } from "../../wording/small-print.js";
import { topic } from "../../wording/topic.js";
import * as W from "../../wording/trade.js";
const LONG_CODES = "99999999|9999999999|A99A9A9A-0009|AA-AAA-99999|AAA9999999|999-9999999-99|9999.9999|A999999|99/9999|AA/99-99/999|0000999|9";
/** The title, which may hold the number and the date, and the fields that go with it. */
export function titleAndReferences(bill, totalled) {
    const { pen, dates } = bill;
    const { random, syllabus } = pen;
    const { title: titles, number: numberTopic } = I.TYPES[bill.type];
    const word = span(pen.say(titles));
    teachClass(pen, bill.type, word);
    syllabus.yesNo(topic("is credit note|credit note|Is this a credit note?", "True for a credit note"), bill.type === "creditNote", word, bill.type === "creditNote" ? 2 : 0.15);
    const dateTopic = bill.billed ? W.ISSUE_DATE : { ...W.ISSUE_DATE, label: I.DATE };
    const title = [word];
    const main = [];
    const numbered = random.chance(0.95);
    const inTitle = numbered && random.chance(0.28);
    const number = documentNumber(bill);
    if (numbered)
        bill.number = plain(number);
    if (inTitle)
        title.push(pen.say([" #| # | No. | ", " Nr. | ", " n° | N°| ", " | nr. ", " nº | ", " n. | nr. "]), number);
    if (numbered && !inTitle)
        main.push(pen.field(numberTopic, { text: [random.chance(0.08) ? "#" : "", number], value: number }, 4));
    else
        syllabus.under(numberTopic, inTitle && number, 4, inTitle ? word : undefined);
    if (inTitle && random.chance(0.3))
        title.push(pen.say([" of | dated | - ", " vom ", " du ", " van ", " del ", " del "]), pen.fact(dateTopic, dates.day(), 4));
    else if (random.chance(0.08))
        placeAndDate(bill, dateTopic, title);
    else if (random.chance(0.97))
        main.push(pen.field(dateTopic, dates.day(), 4));
    else
        syllabus.value(dateTopic, undefined, 4);
    const others = random.shuffled(present(otherReferences(bill)));
    const fields = present([...(random.chance(0.25) ? main.reverse() : main), dueDate(bill, totalled), ...others]);
    const scale = title.length > 1 ? random.float(1.1, 1.5) : random.float(1.3, 2.6);
    return {
        title: pen.write(title, { scale, width: 380 }),
        fields: random.chance(0.35) ? random.shuffled(fields) : fields,
    };
}
function documentNumber(bill) {
    const { pen } = bill;
    const { random } = pen;
    const year = bill.dates.day(0, pen.pick("YYYY|YY"));
    const prefix = pen.random.chance(0.4)
        ? pen.say(["INV-|INV|IN|SI-", "RE-|RE|R", "FA|F-|FAC-", "F|VF", "F-|A/", "FT|V"])
        : "";
    return span((bill.billed ? prefix : "") +
        (pen.random.chance(0.3)
            ? year + pen.pick("-|/|") + code(pen, "099|0099|999|00999|99-999|999/A")
            : code(pen, random.chance(0.45) ? LONG_CODES : undefined)));
}
function placeAndDate(bill, dateTopic, title) {
    const { pen } = bill;
    const place = pen.random.chance(0.6)
        ? pen.faker.location.city() + pen.say([", ", ", |, den ", ", le ", ", ", ", a ", ", "])
        : "";
    title.push("\n", place, pen.fact(dateTopic, bill.dates.day(), 4));
}
function dueDate(bill, totalled) {
    const { pen, dates, days } = bill;
    if (!bill.billed) {
        pen.syllabus.value(W.DUE_DATE, undefined, 1);
        return bill.type === "quote" ? pen.field(I.VALID_UNTIL, dates.day(days), 2) : undefined;
    }
    if (pen.random.chance(0.76)) {
        const field = pen.optional(0.6, W.DUE_DATE, () => dates.day(days), 3.5);
        if (field)
            bill.due = dates.day(days);
        return field;
    }
    const due = pen.fact(W.DUE_DATE, dates.day(days), 4);
    if (totalled && pen.random.chance(0.4))
        bill.dueWithAmount = due;
    else
        bill.notes.push(pen.sentence(I.PAY_BY, due));
    return undefined;
}
function otherReferences(bill) {
    const { pen, dates, type } = bill;
    const { random } = pen;
    const utility = type === "utilityBill";
    const ordered = type === "invoice" && pen.maybe(0.15);
    if (ordered)
        bill.introduction = pen.sentence(I.INTRODUCTIONS, pen.fact(W.ORDER_NUMBER, code(pen)), pen.fact(W.ORDER_DATE, dates.day(-9)));
    const blankOr = (chance, topic, value, weight = 1) => random.chance(chance / 8) ? pen.field(topic, undefined, 2) : pen.optional(chance, topic, value, weight);
    const currency = pen.maybe(0.06) && {
        label: pen.label(CURRENCY.label),
        value: bill.money.mark(4, pen.locale.currency),
    };
    return [
        paymentMethod(bill),
        type !== "purchaseOrder" &&
            !utility &&
            !ordered &&
            blankOr(0.33, W.ORDER_NUMBER, () => pen.pick("|||PO-|PO") + code(pen, random.chance(0.4) ? LONG_CODES : undefined), 1.3),
        blankOr(utility ? 0.9 : 0.33, W.CUSTOMER_NUMBER, () => code(pen, random.chance(0.3) ? LONG_CODES : undefined), 1.3),
        !utility && blankOr(0.2, W.DELIVERY_DATE, () => dates.day(bill.billed ? -random.int(1, 6) : 9)),
        type === "invoice" && !ordered && pen.optional(0.1, W.ORDER_DATE, () => dates.day(-random.int(7, 20))),
        blankOr(0.2, W.TERMS, () => pen.say(I.DAYS).replace("{}", String(bill.days))),
        !utility && blankOr(0.08, W.SALESPERSON, () => person(pen)),
        !utility && blankOr(0.05, W.SHIP_VIA, () => pen.pick("UPS|DHL|FedEx Ground|DPD|Courier")),
        pen.optional(utility ? 0.8 : 0.04, W.PERIOD, () => dates.period(-33, -3)),
        type === "creditNote" && pen.optional(0.6, I.ORIGINAL, () => code(pen), 2),
        utility && pen.optional(0.5, I.METER, () => code(pen)),
        utility && pen.optional(0.6, I.USAGE, () => `${random.int(20, 900)} ${pen.pick("kWh|m³")}`),
        ...random.sample(OTHER_NUMBERS, 3).map((other) => pen.optional(0.17, other, () => code(pen, LONG_CODES), 0.7)),
        pen.optional(0.1, random.pick(OTHER_DATES), () => dates.day(random.pick([-40, -12, 28])), 0.7),
        currency,
    ];
}
function paymentMethod(bill) {
    const { pen } = bill;
    const methods = Object.entries(I.METHODS);
    const [method, wording] = pen.random.pick(methods);
    const value = printed(pen.say(wording));
    const field = pen.maybe(0.1) ? pen.field(W.PAYMENT_METHOD, value, 0.8) : undefined;
    if (field)
        pen.syllabus.among(W.PAYMENT_METHOD, Object.keys(I.METHODS), method, value.value, 3);
    return field;
}
