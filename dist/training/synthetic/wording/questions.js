import { fieldQuestion } from "../../../prompt/query.js";
const BY_KEY = "What is the {}?|What is the {}?|What is the {}?|What's the {}?|what is the {}|Find the {}.|Give me the {}|Extract the {}.|{}?|What is the {} on this document?|What is the {} mentioned in the document?|Which {} is given?|~Can you tell me the {}?|~I need the {}.";
const BY_LABEL = 'What is the content in the "{}" field?|What is the content in the "{}" field?|What is the value for the "{}"?|What is the "{}"?|What is written for "{}"?|What is entered under {}?|What is the value of {}?|~What does the "{}" entry say?';
const OPAQUE_KEYS = "field1|f2|value|x|col_a|attr3|key|v1|customField|out|~q4";
const WRAPPERS = "header|details|data|document|info|summary|fields|meta|~result";
/** The topic's schema keys or its questions. Vague ones are left out when the value is absent. */
function wordings(topic, questions, absent) {
    return topic.asks
        .split("|")
        .filter((ask) => ask && ask.endsWith("?") === questions && !(absent && ask.startsWith("*")))
        .map((ask) => ask.replace(/^\*/, ""));
}
/** One of the topic's schema keys, the first being the most usual. */
export function keyFor(pen, topic, absent = false) {
    const keys = wordings(topic, false, absent);
    if (keys.length === 0)
        return undefined;
    return pen.random.chance(0.3) ? keys[0] : pen.pick(keys);
}
/** The topic as a schema's field: by its key, its description, or both. */
export function asField(pen, topic, absent = false) {
    const key = keyFor(pen, topic, absent);
    if (!key)
        return undefined;
    if (pen.random.chance(0.25))
        return fieldQuestion([wordings(topic, false, absent)[0]]);
    const about = topic.about && pen.random.chance(0.38) ? pen.pick(topic.about) : undefined;
    if (about && pen.random.chance(0.15))
        return fieldQuestion([pen.pick(OPAQUE_KEYS)], about);
    return fieldQuestion(pen.random.chance(0.05) ? [pen.pick(WRAPPERS), key] : [key], about);
}
/** The topic as a person would ask for it. */
export function inWords(pen, topic, absent = false) {
    const questions = wordings(topic, true, absent);
    const key = keyFor(pen, topic, absent);
    const noun = key && !/\b(on|by|to|from|until)$/.test(key);
    if (key && (questions.length === 0 || (noun && pen.random.chance(0.45))))
        return pen.pick(BY_KEY).replace("{}", () => key);
    const question = pen.pick(questions);
    return pen.random.chance(0.1) ? question.toLowerCase().replace(/\?$/, "") : question;
}
/** A question that quotes a printed label, or a schema key named after it. */
export function byLabel(pen, label) {
    if (pen.random.chance(0.25))
        return fieldQuestion([label.replace(/[.:]/g, "").replace("#", " number")]);
    const pattern = pen.pick(BY_LABEL);
    return pattern.replace("{}", () => (pattern.includes('"') && pen.random.chance(0.7) ? label + pen.colon : label));
}
export function questionFor(pen, topic, absent = false) {
    return (pen.random.chance(0.55) && asField(pen, topic, absent)) || inWords(pen, topic, absent);
}
