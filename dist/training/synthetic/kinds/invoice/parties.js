import { fieldBlock } from "../../blocks/fields.js";
import { Party } from "../../blocks/parties.js";
import { beside, joined, present, stack, within } from "../../layout.js";
import { company, person } from "../../names.js";
import { BUYER, SELLER, SHIP_TO } from "../../wording/parties.js";
import { topic } from "../../wording/topic.js";
const SALUTATIONS = [
    "Private & Confidential",
    "Herrn|Frau",
    "Monsieur|Madame",
    "De heer|Mevrouw",
    "Sr.|Sra.",
    "Egr. Sig.",
];
/** The issuer's name and address, at the top or left for the foot. */
export function letterheadOf(bill) {
    const { pen, issuer } = bill;
    const { random } = pen;
    const place = random.weighted([
        ["top", 52],
        ["split", 22],
        ["foot", 18],
        ["line", 8],
    ]);
    const details = issuer.lines({ phone: 0.3, fax: 0.05, email: 0.22, website: 0.1, taxId: 0.3, registration: 0.06 });
    const align = random.pick([0, 0, 0.5, 1]);
    const large = (text) => pen.write(text, { scale: random.float(1, 1.9), width: 300, align });
    if (place === "top") {
        const name = large(issuer.name());
        const lines = [issuer.address(random.chance(0.75) ? "\n" : ", "), ...details.splice(0, random.int(0, 3))];
        bill.foot.push(...present([pen.maybe(0.2) && issuer.repeated(", ")]), ...details);
        const block = stack([name, pen.write(joined(lines, "\n"), { scale: 0.9, width: 280, align })], 2, align);
        return align === 0.5 ? within(block, pen.width, align) : block;
    }
    const separator = pen.pick(" · |, | - | • ");
    const name = issuer.name();
    const address = issuer.address(separator);
    bill.foot.push(...present([place === "foot" && name, place !== "line" && address]), ...details);
    if (place === "split")
        return large(name);
    if (place === "line")
        return within(pen.write([name, separator, address], { scale: 0.72 }), pen.width);
    return random.chance(0.5) ? large(issuer.title.split(" ")[0].toUpperCase()) : undefined;
}
export function addressBlocks(bill, withIssuer) {
    const { pen } = bill;
    const { random } = pen;
    const role = bill.type === "purchaseOrder"
        ? {
            ...SELLER,
            asks: "vendor|supplier|seller|vendor name|Who is the supplier?",
            about: "Who the order is sent to",
            label: ["Vendor|Supplier|To", "Lieferant", "Fournisseur", "Leverancier", "Proveedor", "Fornitore"],
        }
        : BUYER;
    const name = () => (random.chance(0.4) ? person(pen) : company(pen));
    const personal = random.chance(0.4);
    const addressee = new Party(pen, role, personal ? person(pen) : company(pen));
    const shipTo = pen.maybe(0.27) &&
        new Party(pen, { ...SHIP_TO, asks: "ship to name|ship to|consignee|Who is it shipped to?" }, random.chance(0.35) ? addressee.title : name(), 0.5);
    if (!shipTo)
        pen.syllabus.value(topic("shipping address|ship to address|delivery address|Where is it shipped to?"), undefined, 0.4);
    const tabulated = random.chance(withIssuer ? 0.3 : 0.05);
    const sideways = random.chance(0.15);
    const block = (party, labelled) => {
        const label = labelled ? pen.label(party.role.label) : undefined;
        const chances = party === shipTo ? {} : { contact: 0.1, phone: 0.08, email: 0.08, taxId: party === addressee ? 0.12 : 0.4 };
        const salutation = party === addressee && personal && !label && pen.maybe(0.4) && pen.say(SALUTATIONS);
        const body = tabulated && label
            ? fieldBlock(pen, party.fields(chances), ["columns", "inline"], 200)
            : pen.write(joined([salutation, party.block(chances, label)], "\n"), { width: 190 });
        const caption = label && pen.write([label, pen.colon], { scale: random.float(0.85, 1.1) });
        const windowed = party === addressee && !withIssuer && !label && random.chance(0.55);
        if (windowed) {
            const sender = pen.write(bill.issuer.repeated(pen.pick(" · |, | - | • ")), { scale: 0.68, width: 300 });
            return stack([sender, body], random.int(3, 12));
        }
        return sideways && !tabulated ? beside([caption, body], 10) : stack([caption, body], 2);
    };
    const missing = random.chance(0.05);
    if (missing)
        pen.syllabus.value(role, undefined, 4);
    const labelled = withIssuer || Boolean(shipTo) || role !== BUYER || random.chance(pen.locale.language === "en" ? 0.7 : 0.35);
    const blocks = present([
        withIssuer && block(bill.issuer, random.chance(0.85)),
        !missing && block(addressee, labelled),
        shipTo && block(shipTo, true),
    ]);
    if (random.chance(0.2))
        blocks.reverse();
    return blocks.length === 2 && random.chance(0.7)
        ? [
            beside(blocks.map((part) => within(part, pen.width * 0.45)), 20),
        ]
        : blocks;
}
