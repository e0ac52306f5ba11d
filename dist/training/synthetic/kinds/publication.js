import { fieldBlock, flow, heading, sheet } from "../blocks/fields.js";
import { Party } from "../blocks/parties.js";
import { headline, paragraphs } from "../blocks/prose.js";
import { columnOf, dataTable, tableBlock } from "../blocks/table.js";
import { beside, joined, span, spread, stack, within } from "../layout.js";
import { brand, company, person, words } from "../names.js";
import { capitalised, printed } from "../pen.js";
import { teachClass } from "../wording/classes.js";
import { DATED, ORGANISATION, sourceFor, TITLE } from "../wording/forms.js";
import { role } from "../wording/parties.js";
import { alsoAsked, topic } from "../wording/topic.js";
import { PAGE_NUMBER } from "../wording/trade.js";
const AUTHOR = topic("author|written by|Who wrote it?|Who is the author?", "Name of the author", "Author|Prepared by|By");
const PUBLICATION = topic("publication|journal|Where was it published?|What is the name of the publication?");
/** The page's number, as a running head or foot would print it. */
function folio(pen) {
    const number = pen.random.chance(0.7) ? span(String(pen.random.int(2, 60))) : undefined;
    pen.syllabus.value(PAGE_NUMBER, number, number ? 1.5 : 0.5);
    return (number &&
        within(pen.write(pen.sentence(["{}|{}|Page {}|- {} -|-{}-"], number)), pen.width, pen.random.pick([0, 0.5, 0.5, 1])));
}
/** A page that is one table, with its caption. */
export function table(pen) {
    const { random } = pen;
    const number = pen.maybe(0.5) ? span(String(random.int(1, 14))) : undefined;
    pen.syllabus.value(topic("table number|What is the table number?"), number, 1.5);
    const title = pen.fact(alsoAsked(TITLE, "What is the title of the table?"), headline(pen), 2);
    teachClass(pen, "table", title, 0.5);
    const caption = heading(pen, [number ? ["Table ", number, pen.pick(". |: |\n")] : "", title]);
    const body = dataTable(sourceFor(pen), 8);
    const note = pen.optional(0.3, topic("source|What is the source of the data?", "", "Source"), () => company(pen), 2);
    return sheet(pen, [caption, body, fieldBlock(pen, [note], ["inline"])], folio(pen));
}
/** A page of a report, or a meeting's agenda. */
export function report(pen) {
    const { random } = pen;
    const source = sourceFor(pen);
    const meeting = random.chance(0.3);
    const firm = pen.maybe(0.6) && pen.write(pen.fact(ORGANISATION, company(pen), 1.5));
    const title = pen.fact(TITLE, headline(pen) + (meeting ? " Meeting" : " Report"), 2);
    teachClass(pen, meeting ? "agenda" : "report", title, 3);
    const date = pen.maybe(0.7) && pen.write(pen.fact(DATED, source.dates.day(), 1.5));
    const top = [flow(pen, [firm, date]), heading(pen, title)];
    if (meeting)
        return sheet(pen, [...top, pen.write(pen.pick("Agenda|AGENDA|Program")), agenda(pen)], folio(pen));
    const author = fieldBlock(pen, [pen.optional(0.5, AUTHOR, () => person(pen), 1.5)], ["inline", "above"]);
    const caption = pen.pick("Objectives|Findings|Recommendations|Next Steps|Risks");
    const points = Array.from({ length: random.int(2, 4) }, () => span(capitalised(words(pen, 2, 5))));
    const listed = random.chance(0.55);
    pen.syllabus.list(topic(caption.toLowerCase()), listed ? points : [], listed ? 0.8 : 0.1);
    if (listed)
        pen.syllabus.value(topic(`What is the first point under ${caption}?|What is listed first under "${caption}"?`), points[0]);
    const bullet = pen.pick("• |- |");
    const list = pen.write(joined([caption, ...points.map((point, i) => [bullet || `${i + 1}. `, point])], "\n"));
    return sheet(pen, [...top, author, ...paragraphs(source, random.int(2, 5)), listed ? list : dataTable(source, 3, 0.5)], folio(pen));
}
function agenda(pen) {
    const { random, syllabus } = pen;
    const start = random.int(8, 11);
    const suffix = (hour) => (hour < 12 ? " a.m." : " p.m.");
    const sessions = Array.from({ length: random.int(3, 5) }, (_, i) => {
        const time = `${(start + i) % 12 || 12}:${pen.pick("00|15|30|45")}${suffix(start + i)}`;
        const pause = i === 2 && random.chance(0.5);
        const title = pause ? pen.pick("Coffee Break|Lunch") : headline(pen);
        const cells = [printed(time), printed(title), pause ? undefined : printed(person(pen))];
        syllabus.value(topic(`At what time is "${title}"?|When does ${title.toLowerCase()} start?`), cells[0].value);
        syllabus.value(topic(`What is scheduled at ${time}?|Which session starts at ${time}?`), cells[1].value);
        syllabus.value(topic(`Who presents "${title}"?|Who is the speaker at ${time}?`), cells[2]?.value);
        return cells;
    });
    const columns = ["time|start time", "title|topic|session", "speaker|presenter"].map((asks, i) => ({ topic: topic(asks), cells: sessions.map((cells) => cells[i]), align: 0 }));
    syllabus.rows(topic("sessions|agenda items|schedule"), columns.map(columnOf), 0.6);
    return tableBlock(pen, columns);
}
/** A newspaper article or the first page of a paper, in two columns. */
export function article(pen) {
    const { random } = pen;
    const source = sourceFor(pen);
    const paper = random.chance(0.5);
    const name = paper
        ? `Journal of ${capitalised(pen.faker.word.noun())} Research`
        : `The ${brand(pen)} ${pen.pick("Times|Post|Herald|News")}`;
    const volume = paper
        ? ["Vol. ", pen.fact(topic("volume|What is the volume number?"), String(random.int(1, 90))), ", "]
        : "";
    const masthead = spread([pen.write(pen.fact(PUBLICATION, name, 1.5)), pen.write([volume, pen.fact(DATED, source.dates.day(), 1.5)])], pen.width);
    const title = pen.fact(alsoAsked(TITLE, "headline|What is the title of the article?"), headline(pen), 2);
    teachClass(pen, paper ? "paper" : "article", title, 4);
    const authors = Array.from({ length: paper ? random.int(1, 3) : 1 }, () => span(person(pen).replace(", ", " ")));
    pen.syllabus.list(topic("authors|author names"), authors, 0.6);
    const byline = pen.write([paper ? "" : "By ", pen.fact(AUTHOR, joined(authors, ", "), 2)]);
    const affiliation = paper &&
        pen.write(pen.fact(topic("affiliation|institution|Which university are the authors from?"), `University of ${pen.faker.location.city()}`), { scale: 0.85 });
    const columns = beside(paragraphs(source, random.int(3, 5), pen.width / 2 - 12), 24);
    return sheet(pen, [masthead, heading(pen, title), stack([byline, affiliation]), stack([paper && pen.write("Abstract"), columns])], folio(pen));
}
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
    const jobs = section("Experience|Employment|Professional Experience", "experience|jobs|work history", ["position|job title|role", "company|employer", "years|period|dates"], () => [faker.person.jobTitle(), company(pen)]);
    const degrees = section("Education", "education|degrees", ["degree|qualification", "school|institution", "years|period"], () => [
        `${pen.pick("B.S.|M.A.|Ph.D.|MBA")} ${pen.pick("Chemistry|Economics|History|Biology|Engineering")}`,
        `${faker.location.city()} ${pen.pick("University|College")}`,
    ]);
    const skills = pen.maybe(0.6)
        ? Array.from({ length: random.int(2, 4) }, () => span(capitalised(faker.word.noun())))
        : [];
    syllabus.list(topic("skills"), skills, 0.3);
    const last = skills.length > 0 && pen.write(["Skills", pen.pick(": |\n"), joined(skills, ", ")]);
    return sheet(pen, [title && heading(pen, title), head, ...random.shuffled([jobs, degrees]), last]);
}
