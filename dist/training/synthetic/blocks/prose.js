import { chunks, joined, present } from "../layout.js";
import { clause, thing, verb } from "../lexicon.js";
import { printed, titleCase } from "../pen.js";
import { FILLERS, HEADLINES, STATEMENTS, TEMPLATES } from "../wording/prose.js";
import { topic } from "../wording/topic.js";
/** Paragraphs that state a few facts, with questions on them and on facts that they leave out. */
export function paragraphs(source, facts, width = source.pen.width) {
    const { pen } = source;
    const { random } = pen;
    const subjects = new Set();
    while (subjects.size < facts + 2)
        subjects.add(thing(pen));
    const fixed = random.sample(STATEMENTS, subjects.size);
    const sentences = [...subjects].map((subject, i) => state(source, random.chance(0.5) ? fixed[i] : random.pick(TEMPLATES), subject, i < facts));
    const fillers = Array.from({ length: random.int(0, facts > 1 && pen.maybe(0.3) ? 8 : 3) }, () => random.chance(0.7) ? `${clause(pen)}.` : pen.pick(FILLERS).replace("#", thing(pen)));
    const all = random.shuffled(present([...sentences, ...fillers]));
    return chunks(all, Math.max(2, Math.ceil(all.length / 2))).map((part) => pen.write(joined(part, " "), { width }));
}
/** The statement's lessons, and its sentence if it is `stated`. */
function state(source, [wordings, ...slots], subject, stated) {
    const { pen } = source;
    const [base, past] = verb(pen);
    const filled = (text) => text.replaceAll("#", subject).replaceAll("%ed", past).replaceAll("%", base);
    const values = slots.map(([make, asks]) => {
        const made = stated ? make(source) : undefined;
        const value = typeof made === "string" ? printed(made) : made;
        // A question that does not name its subject could be answered by another sentence.
        const named = asks.split("|").filter((ask) => ask.includes("#"));
        const safe = named.length > 0 && (!stated || pen.random.chance(0.7)) ? named.join("|") : stated && asks;
        if (safe)
            pen.syllabus.value(topic(filled(safe)), value?.value, value ? 1.3 : 0.6);
        return value?.text ?? "";
    });
    return stated ? pen.sentence([filled(wordings)], ...values) : undefined;
}
export function headline(pen) {
    const title = pen.pick(HEADLINES).replace(/#/g, () => titleCase(thing(pen)));
    return pen.random.chance(0.2) ? title.toUpperCase() : pen.cased(title);
}
