import { joined, present } from "../layout.js";
import { printed, titleCase } from "../pen.js";
import { FILLERS, HEADLINES, STATEMENTS } from "../wording/prose.js";
import { topic } from "../wording/topic.js";
/** Paragraphs that state a few facts, with questions on them and on facts that they leave out. */
export function paragraphs(source, facts, width = source.pen.width) {
    const { pen } = source;
    const { random, syllabus } = pen;
    const statements = random.sample(STATEMENTS, facts + 2);
    const sentences = statements.map(([wordings, ...slots], i) => {
        const subject = pen.faker.word.noun();
        const values = slots.map(([make, asks]) => {
            const made = i < facts ? make(source) : undefined;
            const value = typeof made === "string" ? printed(made) : made;
            syllabus.value(topic(asks.replaceAll("#", subject)), value?.value, value ? 1.3 : 0.6);
            return value?.text ?? "";
        });
        return i < facts ? pen.sentence([wordings.replaceAll("#", subject)], ...values) : undefined;
    });
    const fillers = random.sample(FILLERS.split("|"), random.int(0, 2));
    const all = random.shuffled(present([...sentences, ...fillers.map((filler) => filler.replace("#", pen.faker.word.noun()))]));
    const cut = random.int(2, 4);
    return [all.slice(0, cut), all.slice(cut)].map((part) => pen.write(joined(part, " "), { width }));
}
export function headline(pen) {
    const subject = `${pen.random.chance(0.5) ? `${pen.faker.word.adjective()} ` : ""}${pen.faker.word.noun()}`;
    return pen.cased(pen.pick(HEADLINES).replace("#", titleCase(subject)));
}
