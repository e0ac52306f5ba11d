import { Dates } from "../../dates.js";
import { within } from "../../layout.js";
import { Money } from "../../money.js";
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
