import { fieldBlock, flow, heading, sheet } from "../blocks/fields.js";
import { folio } from "../blocks/folio.js";
import { headline, paragraphs } from "../blocks/prose.js";
import { columnOf, dataTable, tableBlock } from "../blocks/table.js";
import { beside, joined, space, span, spread, stack } from "../layout.js";
import { thing } from "../lexicon.js";
import { brand, code, company, person } from "../names.js";
import { capitalised, printed, titleCase } from "../pen.js";
import { teachClass } from "../wording/classes.js";
import { DATED, ORGANISATION, sourceFor, TITLE } from "../wording/forms.js";
import { alsoAsked, topic } from "../wording/topic.js";
import { advertisement, bulletList, contents, contract, slide } from "./sheets.js";
const AUTHOR = topic("author|written by|Who wrote it?|Who is the author?", "Name of the author", "Author|Prepared by|By");
const PUBLICATION = topic("publication|journal|Where was it published?|What is the name of the publication?");
/** A page that is one table, with its caption. */
export function table(pen) {
    const { random } = pen;
    const number = pen.maybe(0.5) ? span(String(random.int(1, 14))) : undefined;
    pen.syllabus.value(topic("table number|What is the table number?"), number, 1.5);
    const title = pen.fact(alsoAsked(TITLE, "What is the title of the table?"), headline(pen), 2);
    teachClass(pen, "table", title, 0.5);
    const caption = heading(pen, [number ? ["Table ", number, pen.pick(". |: |\n")] : "", title]);
    const body = dataTable(sourceFor(pen), random.pick([8, 8, 16]));
    const note = pen.optional(0.3, topic("source|What is the source of the data?", "", "Source"), () => company(pen), 2);
    return sheet(pen, [caption, body, fieldBlock(pen, [note], ["inline"])], folio(pen));
}
/** A page of a report, a meeting's agenda, or one of the rarer sheets of an office. */
export function report(pen) {
    const { random } = pen;
    if (random.chance(0.35))
        return random.pick([slide, contents, contract, advertisement])(pen);
    const source = sourceFor(pen);
    const meeting = random.chance(0.25);
    const firm = pen.maybe(0.6) && pen.write(pen.fact(ORGANISATION, company(pen), 1.5));
    const title = pen.fact(TITLE, headline(pen) + pen.pick(meeting ? " Meeting| - WORKSHOP|" : " Report|: Progress Report| - FINAL REPORT|"), 2);
    teachClass(pen, meeting ? "agenda" : "report", title, 3);
    const date = pen.maybe(0.7) && pen.write(pen.fact(DATED, source.dates.day(), 1.5));
    const top = [flow(pen, [firm, date]), heading(pen, title)];
    if (meeting)
        return sheet(pen, [...top, pen.write(pen.pick("Agenda|AGENDA|Program")), agenda(pen)], folio(pen));
    const author = fieldBlock(pen, [pen.optional(0.5, AUTHOR, () => person(pen), 1.5)], ["inline", "above"]);
    const caption = pen.pick("Objectives|Findings|Recommendations|Next Steps|Risks|Action Items|Conclusions|Key Issues|Materials|Goals");
    const listed = random.chance(0.55);
    if (!listed)
        pen.syllabus.list(topic(caption.toLowerCase()), [], 0.1);
    const text = subheaded(pen, paragraphs(source, random.int(2, 6)));
    const last = listed ? bulletList(pen, caption) : dataTable(source, 4, 0.5);
    return sheet(pen, [...top, author, ...text, last, figure(pen)], folio(pen));
}
/** The paragraphs, half the time each under a subheading. */
function subheaded(pen, blocks) {
    if (pen.random.chance(0.5))
        return blocks;
    const numbered = pen.random.chance(0.5);
    return blocks.map((block, i) => {
        const place = i ? "second" : "first";
        const asks = `${place} subheading|What is the heading of the ${place} paragraph?|What is the ${place} section called?`;
        const name = pen.fact(topic(asks), pen.random.pick([titleCase, (text) => text.toUpperCase()])(thing(pen)));
        return stack([pen.write([numbered ? `${i + 1}. ` : "", name], { scale: 1.1 }), block], 4);
    });
}
/** Now and then the caption of a figure. */
function figure(pen) {
    const about = topic("figure number|What is the number of the figure?");
    if (!pen.maybe(0.3)) {
        pen.syllabus.value(about, undefined, 0.3);
        return undefined;
    }
    const number = pen.fact(about, String(pen.random.int(1, 12)));
    const caption = pen.fact(topic("figure caption|What does the figure show?|What is the title of the figure?"), headline(pen));
    return stack([
        space(0, 60),
        pen.write([pen.pick("Figure |Fig. |FIGURE "), number, pen.pick(". |: "), caption], { scale: 0.9 }),
    ]);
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
    const paper = random.chance(0.65);
    const name = paper
        ? pen
            .pick("Journal of {} Research|{} Letters|Annals of {}|Int. J. {} Sci.|Proceedings of the {} Society")
            .replace("{}", capitalised(pen.faker.word.noun()))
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
    const notes = paper && [
        pen.optional(0.5, topic("keywords|What are the keywords?", "", "Keywords|Key words"), () => [thing(pen), thing(pen), thing(pen)].join(", ")),
        pen.optional(0.5, topic("date received|When was the paper received?", "", "Received"), () => source.dates.day(-200)),
        pen.optional(0.4, topic("date accepted|When was the paper accepted?", "", "Accepted"), () => source.dates.day(-60)),
        pen.optional(0.3, topic("doi", "", "DOI|doi"), () => `10.${code(pen, "9999/AAA.9999.999")}`),
    ];
    const columns = beside(paragraphs(source, random.int(3, 6), pen.width / 2 - 12), 24);
    return sheet(pen, [
        masthead,
        heading(pen, title),
        stack([byline, affiliation]),
        notes && fieldBlock(pen, notes, ["inline"]),
        stack([paper && pen.write(pen.pick("Abstract|ABSTRACT|Summary|Introduction")), columns]),
    ], folio(pen));
}
