import { fieldQuestion } from "../../../prompt/query.js";
import { respelled, retyped } from "./spelling.js";
const BY_KEY = "What is the {}?|What is the {}?|What is the {}?|What's the {}?|what is the {}|Find the {}.|Give me the {}|Extract the {}.|{}?|What is the {} on this document?|What is the {} mentioned in the document?|Which {} is given?|~Can you tell me the {}?|~I need the {}.|What is the {} here?|Tell me the {}|Please give the {}.|Return the {}|Show the {}|Look up the {}|State the {}.|Identify the {}.|Read off the {}.|the {}|{} please|whats the {}|What was the {}?|What {} is shown?|What is listed as the {}?|What does it give as the {}?|Do you see the {}? What is it?|Could you find the {} for me?|I'm looking for the {}.|What is the {} according to this page?|What is the {} given in the document?|What is the {} mentioned?|Mention the {}";
const BY_LABEL = 'What is the content in the "{}" field?|What is the content in the "{}" field?|What is the value for the "{}"?|What is the "{}"?|What is written for "{}"?|What is entered under {}?|What is the value of {}?|What is the "{}" in the document?|What is the "{}" in the document?|What is the "{}" in the document?|What is the value for the key "{}"?|What is filled in for "{}"?|What follows "{}"?|What is given under "{}"?|What is the {} mentioned in the form?|What is the {}?|What is written in the {} field?|Read the "{}" field.|~What does the "{}" entry say?';
const BY_DESCRIPTION = "{}|{}|Find: {}|Extract this: {}|I want to know: {}";
const REMARKS = ".|.|, as printed|, if present|, or null|; leave empty if missing|. Copy it exactly.| (required)";
const OPAQUE_KEYS = "field1|f2|value|x|col_a|attr3|key|v1|customField|out|~q4|a|b7|answer|item 3|data point|foo|result|col2|var|the thing";
const WRAPPERS = "header|details|data|document|info|summary|fields|meta|~result|extracted|record|payload|general|main|doc|output|metadata";
/** The topic's schema keys or its questions. Vague ones are left out when the value is absent. */
function wordings(topic, questions, absent, foreign = false) {
    return topic.asks
        .split("|")
        .filter((ask) => ask && ask.endsWith("?") === questions && !(absent && ask.startsWith("*")))
        .filter((ask) => foreign || !ask.startsWith("@"))
        .map((ask) => ask.replace(/^[*@]/, ""));
}
/** One of the topic's schema keys, the first being the most usual. */
export function keyFor(pen, topic, absent = false, inSchema = false) {
    const keys = wordings(topic, false, absent, inSchema);
    if (keys.length === 0)
        return undefined;
    const key = pen.random.chance(0.3) ? keys[0] : pen.pick(keys);
    return inSchema ? respelled(pen, key) : key;
}
/** A key that can follow "the" in a sentence. */
export function nounFor(pen, topic, absent = false) {
    const key = keyFor(pen, topic, absent);
    return key && !/\b(on|by|to|from|until|for)$|^due$/.test(key) ? key : undefined;
}
/** The topic as a schema's field: by its key, its description, or both. */
export function asField(pen, topic, absent = false) {
    const key = keyFor(pen, topic, absent, true);
    if (!key)
        return undefined;
    if (pen.random.chance(0.25))
        return fieldQuestion([wordings(topic, false, absent)[0]]);
    const about = pen.random.chance(topic.about ? 0.38 : 0.12) ? description(pen, topic, absent) : undefined;
    if (about && pen.random.chance(0.15))
        return fieldQuestion([pen.pick(OPAQUE_KEYS)], about);
    return fieldQuestion(pen.random.chance(0.05) ? [pen.pick(WRAPPERS), key] : [key], about);
}
/** The topic as a person would ask for it. */
export function inWords(pen, topic, absent = false) {
    const questions = wordings(topic, true, absent);
    const key = questions.length === 0 ? keyFor(pen, topic, absent) : nounFor(pen, topic, absent);
    const described = topic.about && pen.random.chance(0.08) && pen.pick(topic.about);
    if (described)
        return pen.pick(BY_DESCRIPTION).replace("{}", () => described[0].toLowerCase() + described.slice(1));
    const byKey = key && (questions.length === 0 || pen.random.chance(0.4));
    return retyped(pen, byKey ? pen.pick(BY_KEY).replace("{}", () => key) : pen.pick(questions));
}
/** What a schema says of a field: one of the topic's descriptions, or one made from its keys or questions. */
function description(pen, topic, absent) {
    const questions = wordings(topic, true, absent);
    if (questions.length > 0 && pen.random.chance(0.12))
        return pen.pick(questions);
    const text = topic.about ? pen.pick(topic.about) : `The ${keyFor(pen, topic, absent)}`;
    return pen.random.chance(0.25) ? text + pen.pick(REMARKS) : text;
}
/** A question that quotes a printed label, or a schema key named after it. */
export function byLabel(pen, label) {
    if (pen.random.chance(0.2))
        return fieldQuestion([label.replace(/[.:]/g, "").replace("#", " number")]);
    const pattern = pen.pick(BY_LABEL);
    if (!pattern.includes('"') && pen.random.chance(0.6))
        return pattern.replace("{}", () => label.toLowerCase());
    return pattern.replace("{}", () => (pattern.includes('"') && pen.random.chance(0.7) ? label + pen.colon : label));
}
export function questionFor(pen, topic, absent = false) {
    return (pen.random.chance(0.5) && asField(pen, topic, absent)) || inWords(pen, topic, absent);
}
