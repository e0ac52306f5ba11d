import { nounFor } from "./questions.js";
import { retyped } from "./spelling.js";
const GIVEN = "Is the {key} given?|Does the document state the {key}?|Does it show the {key}?|Is any {key} mentioned?|Can the {key} be found on this page?|Do they list the {key}?";
const EQUAL = 'Is the {key} {value}?|Is the {key} {value}?|Is {value} the {key}?|Was the {key} {value}?|Does it give "{value}" as the {key}?|Is it true that the {key} is {value}?|The {key} is {value}, right?';
const shape = (text) => (/\d/.test(text) ? text.replace(/\d+/g, "9").replace(/\p{L}+/gu, "a") : "");
/** Something that the value is not: another of the page's values that looks like it, or it with a digit changed. */
function rival(pen, text, facts) {
    const differs = (other) => !other.toLowerCase().includes(text.toLowerCase()) && !text.toLowerCase().includes(other.toLowerCase());
    const others = facts.flatMap(({ text: other }) => other && other.length < 40 && shape(other) === shape(text) && differs(other) ? [other] : []);
    if (others.length > 0)
        return pen.random.pick(others);
    const changed = text.replace(/[1-9]/, (digit) => String(((Number(digit) + pen.random.int(0, 7)) % 9) + 1));
    return changed === text ? undefined : changed;
}
/** A yes-or-no question on one of the facts: whether it is given, or whether it has some value. */
export function checkOn(pen, facts) {
    const [holds, onPresence] = [pen.random.chance(0.5), pen.random.chance(0.4)];
    const absent = onPresence && !holds;
    const fitting = facts.filter(({ text }) => (absent ? text === null : text && text.length < 40));
    for (const fact of pen.random.sample(fitting, 4)) {
        const key = nounFor(pen, fact.topic, absent);
        const value = onPresence ? "" : holds ? fact.text : rival(pen, fact.text, facts);
        if (!key || value === undefined || value.includes("|"))
            continue;
        const pattern = pen.pick(onPresence ? GIVEN : EQUAL);
        const question = pattern.replace("{key}", () => key).replace("{value}", () => value);
        return { question: onPresence ? retyped(pen, question) : question, holds, fact };
    }
    return undefined;
}
