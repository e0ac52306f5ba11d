import { fieldBlock, heading, sheet } from "../blocks/fields.js";
import { Party } from "../blocks/parties.js";
import { beside, joined, span, spread, stack, within } from "../layout.js";
import { company, person } from "../names.js";
import { capitalised } from "../pen.js";
import { teachClass } from "../wording/classes.js";
import { PERSONAL, sourceFor } from "../wording/forms.js";
import { role } from "../wording/parties.js";
import { topic } from "../wording/topic.js";
import { bulletList } from "./sheets.js";
export function resume(pen) {
    const { random, syllabus, faker } = pen;
    const title = pen.maybe(0.45) ? span(pen.pick("Curriculum Vitae|RESUME|BIOGRAPHICAL SKETCH")) : undefined;
    teachClass(pen, "resume", title, 8);
    const candidate = new Party(pen, role("candidate|applicant", "name|full name|Whose resume is this?", "The person's name"), person(pen), 1, true);
    const align = random.pick([0, 0.5]);
    const head = within(pen.write(candidate.block({ phone: 0.6, email: 0.6 }), { align }), pen.width, align);
    let year = random.int(1975, 2026);
    const section = (caption, list, keys, make) => {
        const rows = Array.from({ length: random.int(1, 3) }, () => {
            const end = year;
            year -= random.int(1, 6);
            const [what, where] = make();
            const cells = [span(what), span(where), span(`${year}-${end}`)];
            syllabus.value(topic(`When were they at ${where}?|In which years were they at ${where}?`), cells[2], 0.8);
            syllabus.value(topic(`What was their ${keys[0].split("|")[0]} at ${where}?`), cells[0], 0.8);
            return cells;
        });
        syllabus.rows(topic(list), keys.map((key, i) => ({ topic: topic(key), cells: rows.map((cells) => cells[i]) })), 0.5);
        const [datesFirst, separator] = [random.chance(0.5), pen.pick(", |\n| - ")];
        const lines = rows.map(([what, where, when]) => {
            const parts = [pen.write([what, separator, where], { width: pen.width - 100 }), pen.write(when)];
            return datesFirst ? beside(parts.reverse(), 24) : spread(parts, pen.width);
        });
        return stack([pen.write(pen.label([caption]), { scale: 1.15 }), ...lines], 5);
    };
    const jobs = section("Experience|Employment|Professional Experience|Positions Held|Work History|Appointments", "experience|jobs|work history", ["position|job title|role", "company|employer", "years|period|dates"], () => [faker.person.jobTitle(), company(pen)]);
    const degrees = section("Education", "education|degrees", ["degree|qualification", "school|institution", "years|period"], () => [
        `${pen.pick("B.S.|M.A.|Ph.D.|MBA")} ${pen.pick("Chemistry|Economics|History|Biology|Engineering")}`,
        `${faker.location.city()} ${pen.pick("University|College")}`,
    ]);
    const skills = pen.maybe(0.6)
        ? Array.from({ length: random.int(2, 4) }, () => span(capitalised(faker.word.noun())))
        : [];
    syllabus.list(topic("skills"), skills, 0.3);
    const personal = [
        pen.optional(0.35, PERSONAL.born, () => sourceFor(pen).dates.day(-9000)),
        pen.optional(0.25, topic("place of birth|Where were they born?", "", "Place of Birth|Birthplace"), () => faker.location.city()),
    ];
    const more = pen.maybe(0.5) && bulletList(pen, pen.pick("Honors|Research Interests|Memberships|Publications|Achievements"));
    const last = skills.length > 0 && pen.write(["Skills", pen.pick(": |\n"), joined(skills, ", ")]);
    return sheet(pen, [
        title && heading(pen, title),
        head,
        fieldBlock(pen, personal, ["columns", "inline"]),
        ...random.shuffled([jobs, degrees]),
        more,
        last,
    ]);
}
