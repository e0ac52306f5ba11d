import { goods, teachItems } from "../../blocks/items.js";
import { beside, gridRows, joined, space, spread, stack, sum, within, } from "../../layout.js";
import { code, food, product } from "../../names.js";
import { printed, textOf } from "../../pen.js";
import * as R from "../../wording/receipts.js";
import * as W from "../../wording/trade.js";
/** The cells of an item's main row. */
const COLUMNS = {
    bare: ["description", "amount"],
    countFirst: ["quantity", "description", "amount"],
    countAfter: ["description", "quantity", "amount"],
    columns: ["description", "quantity", "unitPrice", "amount"],
    countColumns: ["quantity", "description", "unitPrice", "amount"],
    below: ["description", "amount"],
    above: ["description", "amount"],
    twoLines: ["description"],
    amountFirst: ["amount", "quantity", "description"],
};
export function itemLines(sale) {
    const { pen, venue } = sale;
    const { random } = pen;
    const usual = venue === "restaurant"
        ? [
            "countFirst",
            "countFirst",
            "countFirst",
            "countFirst",
            "bare",
            "countAfter",
            "columns",
            "countColumns",
            "twoLines",
            "~amountFirst",
        ]
        : [
            "bare",
            "below",
            "below",
            "above",
            "twoLines",
            "twoLines",
            "columns",
            "countFirst",
            "countAfter",
            "~amountFirst",
        ];
    const style = venue === "fuel" ? random.pick(["below", "twoLines"]) : pen.pick(usual);
    const count = venue === "fuel" ? random.int(1, 2) : pen.maybe(0.2) ? random.int(6, 13) : random.int(1, 5);
    const habits = {
        style,
        times: pen.pick(" x | x | X | @ |x| * "),
        countSuffix: pen.pick("||||x| x"),
        flags: venue !== "restaurant" && random.chance(0.35) ? pen.pick(["A|B", "T|F|N", "SR|ZR", "*|"]) : "",
        codes: venue === "shop" && pen.maybe(0.25),
    };
    const name = venue === "restaurant" || random.chance(0.6) ? food : product;
    const sold = goods(pen, count, () => name(pen), () => sale.money.price(0.8, 28));
    const lines = sold.map((_, i) => itemLine(sale, habits, sold, i));
    const keys = COLUMNS[style];
    const headed = keys.length > 2 && random.chance(keys.length > 3 ? 0.8 : 0.25);
    const headers = Object.fromEntries(headed ? keys.map((key) => [key, pen.label(W.ITEM[key].label)]) : []);
    teachItems(pen, lines.map(({ item }) => item), headers);
    const width = Math.max(85, pen.width - 45 * (keys.length - 1));
    const cells = lines.map(({ row }) => keys.map((key) => row[key] && pen.write(row[key], { width })));
    const head = keys.map((key) => headers[key] && pen.write(headers[key], { width: 60 }));
    const aligns = keys.map((key, i) => (key === "description" || i === 0 ? 0 : 1));
    const wide = keys.indexOf("description");
    const natural = gridRows([head, ...cells], { gap: 7, aligns })[0].width;
    const padded = cells.map((row) => row.map((cell, i) => i === wide && cell
        ? within(cell, Math.max(...cells.map((r) => (r[i] || space(0)).width)) + pen.width - natural)
        : cell));
    const [top, ...rows] = gridRows([head, ...padded], { gap: 7, aligns });
    const block = stack([top, ...rows.flatMap((row, i) => [lines[i].above, row, ...lines[i].below])]);
    return { block, cents: sum(lines.map(({ item }) => item.cents)) };
}
/** One item: the cells of its main row, and the lines above and below that row. */
function itemLine(sale, { style, times, countSuffix, flags, codes }, sold, index) {
    const { pen, money, venue } = sale;
    const { random } = pen;
    const fuel = venue === "fuel" && index === 0;
    const good = sold[index];
    const name = fuel ? pen.cased(pen.pick("Diesel|Unleaded|Super E10|Premium 95|Regular")) : good.name;
    const apart = /below|above|twoLines/.test(style);
    const weighed = fuel || (apart && venue === "shop" && random.chance(0.12));
    const count = weighed
        ? random.int(20, fuel ? 5000 : 250) / 100
        : style === "bare" || good.isRepeat || sold[index + 1]?.isRepeat
            ? 1
            : random.pick([1, 1, 1, 2, 2, 3, 4]);
    const price = fuel ? money.price(1.2, 4) : good.price;
    const cents = money.round(count * price);
    const explained = style === "twoLines" || (apart && count !== 1);
    const keys = COLUMNS[style];
    const unit = weighed && printed(fuel ? pen.pick("L|gal") : pen.pick("kg|lb"));
    const quantity = (explained || keys.includes("quantity")) && printed(money.number(count));
    const unitPrice = (explained || keys.includes("unitPrice")) && money.amount(price);
    const [description, amount, article] = [
        printed(name),
        money.amount(cents),
        codes && printed(code(pen, "99999|999999")),
    ];
    const off = venue === "shop" && pen.maybe(0.08) ? money.round(cents * 0.2) : 0;
    const discount = off > 0 && money.amount(-off);
    const indented = (text) => beside([space(14), pen.write(text)]);
    const charged = [amount.text, flags && ` ${pen.pick(flags) || "*"}`];
    const working = explained &&
        quantity &&
        unitPrice &&
        indented([quantity.text, unit ? [" ", unit.text] : "", times, unitPrice.text]);
    const row = {
        description: joined([textOf(article), description.text], " "),
        quantity: quantity && [quantity.text, countSuffix],
        unitPrice: textOf(unitPrice),
        amount: charged,
    };
    const below = [
        style === "below" && working,
        style === "twoLines" && spread([working, pen.write(charged)], pen.width),
        venue === "restaurant" && pen.maybe(0.22) && indented(pen.cased(pen.say(R.MODIFIERS) + food(pen).toLowerCase())),
        discount && spread([indented(pen.cased(pen.say(W.DISCOUNT.label))), pen.write(discount.text)], pen.width),
    ];
    const item = {
        name,
        cents: cents - off,
        cells: { description, quantity, unitPrice, amount, unit, discount, code: article },
    };
    return { item, row, above: style === "above" && working, below };
}
