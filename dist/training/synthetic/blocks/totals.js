import { gridRows, present, span, stack, sum } from "../layout.js";
import { printed, spanOf } from "../pen.js";
import { topic } from "../wording/topic.js";
import { DISCOUNT, SUBTOTAL, TAX, TAX_RATE } from "../wording/trade.js";
/** The lines under a list of items. Each method prints one, adds its lessons and keeps the running sum. */
export class Totals {
    fields = [];
    pen;
    money;
    cents;
    constructor(pen, money, cents) {
        this.pen = pen;
        this.money = money;
        this.cents = cents;
    }
    line(topic, cents, weight = 1, rank = 2) {
        const field = this.pen.field(topic, this.money.amount(cents, rank), weight);
        this.fields.push(field);
        return field;
    }
    absent(topic, weight = 1) {
        this.pen.syllabus.value(topic, undefined, weight);
    }
    /** With the given probability, a charge that adds to the sum. */
    charge(probability, topic, cents, weight = 1) {
        if (!this.pen.maybe(probability)) {
            this.absent(topic, weight * 0.6);
            return;
        }
        this.line(topic, this.money.round(cents), weight);
        this.cents += this.money.round(cents);
    }
    discount(probability) {
        if (!this.pen.maybe(probability)) {
            this.absent(DISCOUNT, 0.5);
            return;
        }
        const percent = this.pen.random.pick([2, 5, 10, 15, 20]);
        const off = this.money.round((this.cents * percent) / 100);
        const label = DISCOUNT.label.map((labels) => this.pen.random.chance(0.4) ? labels.replace(/\||$/g, ` ${percent}%$&`) : labels);
        this.line({ ...DISCOUNT, label }, this.pen.random.chance(0.7) ? -off : off, 1.2);
        this.cents -= off;
    }
    /** Tax on top of the sum so far, or `included` in it. */
    tax(rate, included = false) {
        const { pen, money } = this;
        const cents = money.round((this.cents * rate) / (included ? 100 + rate : 100));
        if (!included && pen.random.chance(0.08))
            this.#splitTax(cents);
        else
            this.#taxLine(rate, cents, included);
        if (!included)
            this.cents += cents;
    }
    total(topic, label) {
        const amount = this.money.amount(this.cents, 3);
        const field = this.pen.field(topic, amount, 4, this.pen.label(label));
        this.fields.push({ ...field, label: span(field.label, this.money.suffix()) });
    }
    /** A small table of rate, net amount, tax and gross amount, for tax that the total includes. */
    taxSummary(rate, subtotalPrinted) {
        const { pen, money } = this;
        const tax = money.round((this.cents * rate) / (100 + rate));
        const net = {
            ...SUBTOTAL,
            label: ["Net|Net Amt|Taxable|Excl.", "Netto", "HT", "Excl.|Netto", "Base", "Imponibile"],
        };
        const gross = ["Gross|Incl.", "Brutto", "TTC", "Incl.|Bruto", "Total", "Totale"];
        const named = subtotalPrinted ? { ...net, asks: "net amount|taxable amount|tax base", about: "" } : net;
        const amounts = [
            pen.field(named, money.amount(this.cents - tax, 0), 1.5),
            pen.field(TAX, money.amount(tax, 0), 3, pen.label(pen.pick(pen.locale.taxes))),
        ];
        const fields = present([
            pen.field(TAX_RATE, `${money.number(rate)}%`),
            ...(pen.random.chance(0.3) ? amounts.reverse() : amounts),
            pen.random.chance(0.6) && { label: pen.label(gross), value: money.amount(this.cents, 0).text },
        ]);
        const rows = [fields.map(({ label }) => pen.write(label)), fields.map(({ value }) => pen.write(value))];
        return stack(gridRows(rows, { gap: 12, aligns: [0, 1, 1, 1], width: Math.min(pen.width, 240) }));
    }
    /** Tax on top, worked out for each rate in a table, and then its sum among the totals. */
    taxByRate(shares) {
        const { pen, money } = this;
        const { random } = pen;
        const name = pen.pick(pen.locale.taxes);
        const base = [
            "Taxable|Base|Tax Base",
            "Basis|Bemessungsgrundlage",
            "Base|Base HT",
            "Grondslag|Over",
            "Base",
            "Base",
        ];
        const head = [pen.label(TAX_RATE.label), pen.label(base), pen.label(name)];
        const taxes = shares.map(([rate, net]) => money.round((net * rate) / 100));
        const rows = shares.map(([rate, net], i) => {
            const [percent, tax] = [span(`${money.number(rate)}%`), money.amount(taxes[i])];
            const asks = `How much tax is charged at ${rate}%?|tax amount at ${rate}%`;
            if (shares.length > 1)
                pen.syllabus.under(topic(asks), tax.value, 0.6, head[2]);
            else
                pen.syllabus.value(TAX_RATE, percent, 1, head[0]);
            return [percent, money.amount(net).text, tax.text];
        });
        this.line(TAX, sum(taxes), 4);
        this.cents += sum(taxes);
        const order = random.pick([
            [0, 1, 2],
            [0, 1, 2],
            [1, 0, 2],
        ]);
        const cells = [head, ...rows].map((row) => order.map((i) => pen.write(row[i], { scale: 0.9 })));
        return stack(gridRows(cells, { gap: random.int(12, 40), aligns: [0, 1, 1] }), 2);
    }
    #taxLine(rate, cents, included) {
        const { pen, money } = this;
        const name = pen.label(pen.pick(pen.locale.taxes));
        const percent = pen.random.chance(0.65) &&
            printed(money.number(rate, pen.random.pick([undefined, undefined, 2])) + pen.pick("%|%| %"));
        const lead = included
            ? ["incl. |Includes |of which ", "inkl. |enth. |davon ", "dont ", "incl. |waarvan ", "incl. ", "di cui "]
            : ["", "||zzgl. |+ "];
        const ownLine = percent && !included && pen.random.chance(0.12);
        let named = [name];
        if (ownLine)
            this.fields.push(pen.field(TAX_RATE, percent, 1.2));
        else
            pen.syllabus.under(TAX_RATE, spanOf(percent), 1, percent ? name : undefined);
        if (percent && !ownLine) {
            const { text } = percent;
            named = pen.random.pick([
                [name, " ", text],
                [name, " ", text],
                [name, " (", text, ")"],
                [text, " ", name],
                [name, " @ ", text],
            ]);
            if (!included && pen.maybe(0.12))
                named.push(pen.say([" on | of ", " auf | von ", " sur ", " over ", " sobre ", " su "]), money.amount(this.cents, 0).text);
        }
        const field = pen.field(TAX, money.amount(cents, 2), 3, name);
        this.fields.push({
            ...field,
            label: span(pen.cased(pen.say(lead)), named),
        });
    }
    /** Two taxes and then their sum, which is the one to report. */
    #splitTax(cents) {
        const { pen, money } = this;
        const [name, first] = [pen.pick(pen.locale.taxes), money.round(cents * pen.random.float(0.2, 0.8))];
        const { rates } = pen.locale;
        for (const [i, part] of [first, cents - first].entries()) {
            const local = { US: ["State Tax", "City Tax"], IN: ["CGST", "SGST"] }[pen.locale.region]?.[i];
            const label = pen.label(local ?? `${name} ${rates[1] ? `${money.number(rates[i])}%` : i + 1}`);
            this.fields.push({ label, value: money.amount(part, 2).text });
        }
        this.line(TAX, cents, 4);
    }
}
