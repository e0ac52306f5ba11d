import { Dates } from "../../dates.js";
import { within } from "../../layout.js";
import { Money } from "../../money.js";
import { code } from "../../names.js";
export function newSale(pen) {
    const venue = pen.random.weighted([
        ["shop", 44],
        ["restaurant", 43],
        ["fuel", 7],
        ["parking", 6],
    ]);
    return { pen, venue, money: new Money(pen), dates: new Dates(pen) };
}
export function centred(sale, text, scale = 1, align = 0.5) {
    return within(sale.pen.write(text, { scale, align }), sale.pen.width, align);
}
/** Up to `most` different lines that answer nothing, with each "9" in a run of them made a random digit. */
export function tillLines(pen, line, most) {
    const lines = new Set(Array.from({ length: pen.random.int(1, most) }, line));
    return pen.cased([...lines].join("\n").replace(/\b9+\b|9{3,}/g, (run) => code(pen, run)));
}
