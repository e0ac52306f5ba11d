import { fieldBlock, flow, heading, sheet } from "../blocks/fields.js";
import { dataTable } from "../blocks/table.js";
import { checkBoxes } from "../blocks/ticks.js";
import { beside, gridRows, space, span, stack, within } from "../layout.js";
import { clause, thing, verb } from "../lexicon.js";
import { code, company } from "../names.js";
import { printed, titleCase } from "../pen.js";
import { teachClass } from "../wording/classes.js";
import { FORM_TITLES, HINTS, ORGANISATION, sourceFor, TITLE } from "../wording/forms.js";
import { essay, openKeys } from "../wording/keys.js";
import { topic } from "../wording/topic.js";
const STYLES = "inline columns columns facing twoColumns twoColumns ruled ruled ruled boxes header above below pairs".split(" ");
/** Without a colon, nothing on a line of text shows where a made-up key ends. */
const stylesFor = (pen) => STYLES.filter((style) => pen.colon || !/inline|pairs|twoColumns/.test(style));
/** A typed office form in English whose keys are all made up, so that only the page can answer for them. */
export function record(pen) {
    const { random, syllabus } = pen;
    syllabus.quoting = 0.65;
    if (random.chance(0.5))
        pen.colon ||= ":";
    pen.airiness = random.pick([0, 0, 4, 8]);
    const numbering = pen.pick("||||||{}. |{}) |({}) ");
    let count = 0;
    const form = {
        ...sourceFor(pen),
        blanks: random.pick([0, 0.1, 0.2, 0.35]),
        shouts: random.chance(0.2),
        mark: () => numbering.replace("{}", String(++count)),
    };
    const title = pen.fact(TITLE, pen.cased(pen.say(FORM_TITLES).replace("{}", titleCase(thing(pen)))), 0.8);
    teachClass(pen, "form", title);
    const owner = pen.maybe(0.5) && pen.write(pen.fact(ORGANISATION, pen.cased(company(pen)), 0.6), { scale: 1.2 });
    const keys = openKeys(pen, 3 + (pen.maybe(0.2) ? random.int(22, 38) : random.int(10, 22)));
    for (const missing of keys.splice(-3)) {
        if (random.chance(0.3))
            syllabus.value(missing, undefined);
        else
            syllabus.missingLabel(pen.cased(missing.label[0]));
    }
    const corner = pen.maybe(0.4) &&
        fieldBlock(pen, keys.splice(0, 2).map((key) => fill(form, key)), [pen.colon ? "inline" : "above", "columns"], 200);
    const style = random.pick(stylesFor(pen));
    const body = [];
    while (keys.length > 0)
        body.push(section(form, keys.splice(0, random.int(2, 9)), style));
    const extras = [
        pen.maybe(0.25) && checkBoxes(pen),
        pen.maybe(0.2) && questionnaire(form),
        pen.maybe(0.15) && dataTable(form, 4, 0.3),
        pen.maybe(0.3) && pen.write(`${pen.pick("|NOTE: |* ")}${clause(pen)}. ${clause(pen)}.`, { scale: 0.85 }),
    ];
    for (const extra of extras)
        if (extra)
            body.splice(random.int(1, body.length), 0, extra);
    const stamp = pen.maybe(0.45) && pen.write(code(pen, "99999999|99999 9999|AA-999 (9/99)|Form 999-A"), { scale: 0.85 });
    return sheet(pen, [flow(pen, [owner, corner]), heading(pen, title), ...body], stamp && within(stamp, pen.width, random.pick([0, 1])));
}
function fill(form, key) {
    const { pen } = form;
    const { random } = pen;
    const blank = random.chance(form.blanks);
    const made = !blank && (random.chance(0.04) ? pen.pick("N/A|None|TBD|Same|See attached") : key.make(form));
    const field = pen.field(key, form.shouts && typeof made === "string" ? made.toUpperCase() : made, blank ? 2 : 1);
    return { ...field, label: span(form.mark(), field.label, random.chance(0.04) ? ` ${pen.pick(HINTS)}` : "") };
}
/** Short fields in one style, and then those whose text runs on for lines. */
function section(form, keys, usual) {
    const { pen } = form;
    const { random } = pen;
    const caption = pen.maybe(0.3) && pen.write(`${thing(pen)} ${pen.pick("data|information|section|use only")}`.toUpperCase());
    const long = keys.filter((key) => key.make === essay || (/^(desc|purp|comm|resu|inst)/.test(key.sense[1]) && random.chance(0.8)));
    const short = keys.filter((key) => !long.includes(key)).map((key) => fill(form, key));
    const essays = long.map((key) => {
        const { label, value } = fill(form, key);
        const name = pen.write([label, pen.colon], { width: 130 });
        return random.pick([
            () => pen.write([label, pen.colon || ":", " ", value]),
            () => stack([
                pen.write([label, pen.colon]),
                beside([space(random.pick([0, 25])), pen.write(value, { width: pen.width - 40 })]),
            ], 4),
            () => beside([name, pen.write(value, { width: pen.width - name.width - 20 })], 18),
        ])();
    });
    return stack([caption, fieldBlock(pen, short, random.chance(0.65) ? [usual] : stylesFor(pen)), ...essays], 10);
}
/** Printed questions with typed answers. */
function questionnaire(form) {
    const { pen } = form;
    const { random, syllabus } = pen;
    const rows = Array.from({ length: random.int(2, 4) }, () => {
        const [subject, [, past]] = [thing(pen), verb(pen)];
        const question = pen.pick(`Was the ${subject} ${past}?|Has the ${subject} been ${past}?|Is a ${subject} required?`);
        const yes = random.chance(form.blanks) ? undefined : random.chance(0.5);
        const answer = yes === undefined ? undefined : printed(pen.pick(yes ? "Yes|YES|Y" : "No|NO|N"));
        const key = question.startsWith("Is") ? `${subject} required` : `${subject} ${past}`;
        syllabus.yesNo(topic(`${key}|is ${key}|${question}`), yes, answer?.value, 2);
        return [pen.write(question), answer && pen.write(answer.text)];
    });
    return stack(gridRows(rows, { gap: random.int(12, 50) }), 5);
}
