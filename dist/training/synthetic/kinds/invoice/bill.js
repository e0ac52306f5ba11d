import { Party } from "../../blocks/parties.js";
import { Dates } from "../../dates.js";
import { Money } from "../../money.js";
import { company, person } from "../../names.js";
import { BUYER, SELLER } from "../../wording/parties.js";
const ORDERER = {
    ...BUYER,
    asks: "buyer|buyer name|customer|Who is ordering?|Who is the buyer?",
    about: "Who places the order",
};
export function newBill(pen) {
    const { random } = pen;
    const type = random.weighted([
        ["invoice", 74],
        ["creditNote", 6],
        ["quote", 6],
        ["purchaseOrder", 7],
        ["utilityBill", 7],
    ]);
    const [rate, otherRate] = random.shuffled(pen.locale.rates);
    return {
        pen,
        type,
        billed: type === "invoice" || type === "utilityBill",
        money: new Money(pen),
        dates: new Dates(pen),
        rate: rate,
        otherRate: random.chance(pen.locale.region === "US" ? 0.04 : 0.22) ? otherRate : undefined,
        days: random.pick([7, 10, 14, 30, 30, 60]),
        issuer: new Party(pen, type === "purchaseOrder" ? ORDERER : SELLER, random.chance(0.1) ? person(pen) : company(pen)),
        notes: [],
        foot: [],
    };
}
