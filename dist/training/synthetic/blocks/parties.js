import { joined, plain, present, span } from "../layout.js";
import { address, code, email, person, phone, website } from "../names.js";
import { printed } from "../pen.js";
import { PERSONAL } from "../wording/forms.js";
import { DETAILS, detailOf } from "../wording/parties.js";
import { inline } from "./fields.js";
/** A caption over a name and an address stands for the address if it says so, and otherwise for the name. */
const namesAddress = (label) => /add?res|anschrift|direcci|domicilio|indirizzo/i.test(plain(label ?? ""));
/** A person or business on the page. Each method makes a part to print and adds its lessons. */
export class Party {
    #named;
    #address;
    pen;
    role;
    title;
    weight;
    bare;
    /** With `bare`, a key such as "address" that names no party means this one. */
    constructor(pen, role, title, weight = 1, bare = false) {
        this.pen = pen;
        this.role = role;
        this.title = title;
        this.weight = weight;
        this.bare = bare;
    }
    name(label) {
        this.#named = span(this.pen.cased(this.title));
        this.pen.syllabus.value(this.role, this.#named, 3 * this.weight, label, !namesAddress(label));
        return this.#named;
    }
    address(separator = "\n", label) {
        const { syllabus, random } = this.pen;
        const { whole, ...parts } = address(this.pen, separator);
        this.#address = whole;
        syllabus.value(this.#topic("address"), whole, (this.bare ? 2.5 : 1.4) * this.weight, label, namesAddress(label));
        for (const part of random.sample(["street", "city", "postcode", "state", "country"], 2)) {
            if (parts[part] || part === "country")
                syllabus.value(this.#topic(part), parts[part], 0.25 * this.weight);
        }
        if (this.#named)
            syllabus.followUp(this.role, this.#named, "And their address?|Where are they?|What is its address?", whole, 0.15);
        return whole;
    }
    /** The name and address once more on one line, as above an envelope's window. */
    repeated(separator) {
        return plain(joined([this.pen.cased(this.title), this.#address], separator));
    }
    noAddress() {
        this.pen.syllabus.value(this.#topic("address"), undefined, this.weight);
    }
    /** Each detail with its probability. Those left out become questions without an answer. */
    details(chances) {
        const entries = Object.entries(chances);
        const weight = (detail) => this.weight * (this.bare && detail === "phone" ? 2 : 0.6);
        return present(entries.map(([detail, chance]) => this.pen.optional(chance, this.#topic(detail), () => printed(this.#value(detail)), weight(detail))));
    }
    /** Details as lines. Those that speak for themselves often have no label. */
    lines(chances) {
        const entries = Object.entries(chances);
        return entries.flatMap(([detail, chance]) => {
            const unlabelled = /contact|phone|email|website/.test(detail) && this.pen.random.chance(detail === "phone" ? 0.35 : 0.6);
            if (!unlabelled)
                return this.details({ [detail]: chance }).map((field) => inline(this.pen, field));
            const value = this.pen.maybe(chance) ? span(this.#value(detail)) : undefined;
            this.pen.syllabus.value(this.#topic(detail), value, this.weight * (this.bare && detail === "phone" ? 2 : 0.4));
            return value ? [value] : [];
        });
    }
    /** Name, address and details, one under the other. */
    block(chances, label) {
        const { contact = 0, ...rest } = chances;
        const parts = [this.name(label), ...(contact ? this.lines({ contact }) : [])];
        const place = this.pen.random.chance(0.88)
            ? this.address(this.pen.random.chance(0.85) ? "\n" : ", ", label)
            : this.noAddress();
        return joined([...parts, place, ...this.lines(rest)], "\n");
    }
    /** Name, address and details, each after a label of its own. */
    fields(chances) {
        const [name, place] = [this.pen.label(PERSONAL.name.label.with(0, "Name")), this.pen.label(PERSONAL.address.label)];
        return [
            { label: name, value: this.name(name) },
            { label: place, value: this.address(this.pen.pick("\n|, "), place) },
            ...this.details(chances),
        ];
    }
    #topic(detail) {
        return detailOf(this.role, DETAILS[detail], this.bare);
    }
    #value(detail) {
        const { pen } = this;
        if (detail === "contact")
            return person(pen);
        if (detail === "email")
            return email(pen, this.title);
        if (detail === "website")
            return `www.${website(pen, this.title)}`;
        if (detail === "registration")
            return code(pen, "99999|9999999|99999-A");
        if (detail !== "taxId")
            return phone(pen);
        return pen.locale.region === "US"
            ? code(pen, "99-9999999")
            : pen.locale.region + code(pen, "9999999|99999999| 999 9999");
    }
}
