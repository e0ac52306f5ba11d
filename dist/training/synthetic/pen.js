import { span, typeset } from "./layout.js";
import { LANGUAGES } from "./locales.js";
import { Syllabus } from "./syllabus.js";
export function printed(content, before = "", after = "") {
    const value = span(content);
    return { text: [before, value, after], value };
}
export const spanOf = (shown) => (shown ? shown.value : undefined);
export const textOf = (shown) => (shown ? shown.text : "");
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const titleCase = (text) => text.split(" ").map(capitalised).join(" ");
/** One page's author: its language, type and habits, and the syllabus that grows as it writes. */
export class Pen {
    syllabus = new Syllabus(this);
    faker;
    font;
    /** What follows a label. */
    colon;
    /** The width that content is laid out for, where body type has size 10. */
    width;
    /** Extra room between fields, as forms leave for handwriting. */
    airiness = 0;
    #density;
    #shoutsLabels;
    #shoutsAll;
    random;
    locale;
    heldOut;
    constructor(random, locale, heldOut, narrow) {
        this.random = random;
        this.locale = locale;
        this.heldOut = heldOut;
        this.faker = locale.faker;
        this.faker.seed(random.int(0, 2 ** 31));
        const monospace = random.chance(narrow ? 0.6 : 0.1);
        this.font = { size: 10, leading: random.float(1.22, 1.55), monospace, stretch: random.float(0.85, 1.05) };
        this.width = narrow ? random.int(180, 260) : random.int(460, 600);
        this.colon = random.chance(0.3) ? "" : locale.language === "fr" || random.chance(0.1) ? " :" : ":";
        this.#density = random.chance(0.2) ? random.float(1.7, 2.8) : random.float(0.7, 1.5);
        this.#shoutsAll = random.chance(narrow ? 0.35 : 0.06);
        this.#shoutsLabels = random.chance(0.2);
    }
    /** Whether to print an optional part: sparse pages leave out more. */
    maybe(probability) {
        return this.random.chance(probability * this.#density);
    }
    /** One of the wordings that this page may use. Held-out pages favour those kept for them. */
    pick(alternatives) {
        const all = typeof alternatives === "string" ? alternatives.split("|") : alternatives;
        const kept = all.filter((wording) => wording.startsWith("~"));
        if (this.heldOut && kept.length > 0 && this.random.chance(0.6))
            return this.random.pick(kept).slice(1);
        return this.random.pick(all.filter((wording) => !kept.includes(wording)));
    }
    say(phrase) {
        return this.pick(phrase[LANGUAGES.indexOf(this.locale.language)] || phrase[0]);
    }
    /** The phrase with each "{}" replaced by the next part. */
    sentence(phrase, ...parts) {
        const pieces = this.say(phrase).split("{}");
        return pieces.map((piece, i) => (i ? [parts[i - 1] ?? "", piece] : piece));
    }
    /** Text in this page's case. */
    cased(text) {
        return this.#shoutsAll ? text.toUpperCase() : text;
    }
    label(wording) {
        const text = typeof wording === "string" ? wording : this.say(wording);
        return this.syllabus.label(this.#shoutsLabels ? text.toUpperCase() : this.cased(text));
    }
    /** A labelled value that lessons may ask for. Without a value the field is blank. */
    field(topic, value, weight = 1, label = this.label(topic.label)) {
        const shown = typeof value === "string" ? printed(this.cased(value)) : value || undefined;
        this.syllabus.value(topic, shown?.value, weight, label);
        return { label, value: shown?.text ?? "" };
    }
    /** With the given probability a field, and otherwise a lesson that the page does not say. */
    optional(probability, topic, value, weight = 1) {
        if (this.maybe(probability))
            return this.field(topic, value(), weight);
        this.syllabus.value(topic, undefined, weight * Math.min(1, 0.2 + 2 * probability));
        return undefined;
    }
    /** A value with no label. */
    fact(topic, content, weight = 1) {
        const value = span(content);
        this.syllabus.value(topic, value, weight);
        return value;
    }
    write(text, options = {}) {
        const font = { ...this.font, size: this.font.size * (options.scale ?? 1) };
        return typeset(text, font, options.width ?? this.width, options.align);
    }
}
