import { heading, sheet } from "../blocks/fields.js";
import { folio } from "../blocks/folio.js";
import { headline, paragraphs } from "../blocks/prose.js";
import { gridRows, joined, span, stack, within } from "../layout.js";
import { clause, modifier, noun, thing } from "../lexicon.js";
import { brand, company, phone, website } from "../names.js";
import { capitalised, titleCase } from "../pen.js";
import { teachClass } from "../wording/classes.js";
import { ORGANISATION, sourceFor, TITLE } from "../wording/forms.js";
import { alsoAsked, topic } from "../wording/topic.js";
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
/** Points under a caption, with questions on each by its place in the list. */
export function bulletList(pen, caption) {
    const { random, syllabus } = pen;
    const long = random.chance(0.4);
    const points = Array.from({ length: random.int(2, 5) }, () => span(long ? clause(pen) : capitalised(thing(pen))));
    for (const [i, point] of points.entries()) {
        const place = i === points.length - 1 && random.chance(0.5) ? "last" : ORDINALS[i];
        const asks = `What is the ${place} point under ${caption}?|What is listed ${place} under "${caption}"?|Which is the ${place} item in ${caption.toLowerCase()}?`;
        syllabus.value(topic(asks), point, 0.6);
    }
    syllabus.list(topic(caption.toLowerCase()), points, 0.3);
    syllabus.formed(topic(`How many points are listed under ${caption}?`), String(points.length), points);
    const bullet = pen.pick("• |- |* |{}. |{}) ");
    const lines = points.map((point, i) => [bullet.replace("{}", String(i + 1)), point]);
    return pen.write(joined([caption + pen.pick("|:"), ...lines], "\n"));
}
/** A presentation's slide. */
export function slide(pen) {
    const title = pen.fact(alsoAsked(TITLE, "What is the title of the slide?"), headline(pen), 3);
    teachClass(pen, "presentation", title, 1);
    const captions = new Set([titleCase(thing(pen)), titleCase(thing(pen))]);
    const lists = [...captions].map((caption) => bulletList(pen, caption));
    const firm = pen.maybe(0.6) && pen.write(pen.fact(LOGO, brand(pen), 1.5), { scale: 1.3 });
    return sheet(pen, [heading(pen, title), ...lists, firm && within(firm, pen.width, 1)], folio(pen));
}
const LOGO = topic("company name|Which company's name is on the page?|What is the name in the logo?|Which brand is shown?");
/** A table of contents. */
export function contents(pen) {
    const { random, syllabus } = pen;
    const title = pen.fact(TITLE, pen.pick("Contents|Table of Contents|TABLE OF CONTENTS|INDEX"), 1.5);
    const [absent, ...names] = new Set(Array.from({ length: random.int(6, 14) }, () => titleCase(`${modifier(pen)} ${noun(pen)}`)));
    const where = (name) => topic(`On which page is "${name}"?|What is the page number of ${name}?|Where does ${name.toLowerCase()} start?`);
    syllabus.value(where(absent), undefined);
    const numbered = random.chance(0.6);
    let page = 0;
    const rows = names.map((name, i) => {
        page += random.int(1, 9);
        const cells = [span(name), span(String(page))];
        syllabus.value(where(name), cells[1]);
        syllabus.value(topic(`Which section starts on page ${page}?|What is on page ${page}?`), cells[0], 0.6);
        if (numbered)
            syllabus.value(topic(`What is the title of section ${i + 1}?|What is chapter ${i + 1}?`), cells[0], 0.5);
        return cells;
    });
    const columns = ["title|section|heading", "page|page number"].map((asks, i) => ({
        topic: topic(asks),
        cells: rows.map((row) => row[i]),
    }));
    syllabus.rows(topic("sections|contents|chapters"), columns, 0.3);
    const cells = rows.map(([name, number], i) => [pen.write([numbered ? `${i + 1}. ` : "", name]), pen.write(number)]);
    return sheet(pen, [
        heading(pen, title),
        stack(gridRows(cells, { gap: 20, aligns: [0, 1], width: pen.width * 0.85 }), random.int(2, 12)),
    ]);
}
/** The first page of an agreement between two companies. */
export function contract(pen) {
    const { random, faker } = pen;
    const source = sourceFor(pen);
    const title = pen.fact(TITLE, `${titleCase(thing(pen))} ${pen.pick("Agreement|AGREEMENT|Contract")}`, 1.5);
    teachClass(pen, "contract", title, 4);
    const roles = random.pick([
        ["Licensor", "Licensee"],
        ["Supplier", "Customer"],
        ["Lessor", "Lessee"],
        ["Client", "Contractor"],
    ]);
    const names = roles.map((role) => pen.fact(topic(`${role.toLowerCase()}|Who is the ${role.toLowerCase()}?`), company(pen), 2));
    pen.syllabus.list(topic("parties|contracting parties"), names, 0.5);
    const date = pen.fact(topic("effective date|agreement date|When does the agreement take effect?"), source.dates.day(), 2);
    const [first, second] = names.map((name, i) => [name, ` (${pen.pick('the "{}"|"{}"').replace("{}", roles[i])})`]);
    const opening = pen.sentence(["This Agreement is effective as of {} between {} and {}.|With effect from {}, {} and {} agree as follows:"], date, first, second);
    const terms = [
        [
            "term|duration of the agreement|How long does the agreement run?",
            "Term. This Agreement runs for {}.",
            () => `${random.int(2, 9)} years`,
        ],
        [
            "governing law|jurisdiction|Which state's law applies?",
            "Governing Law. The laws of {} apply.",
            () => faker.location.state(),
        ],
        [
            "notice period|How much notice is needed to end it?",
            "Termination. Either party may terminate on {} written notice.",
            () => `${random.int(1, 9)}0 days`,
        ],
    ];
    const clauses = random.shuffled(terms).flatMap(([asks, sentence, make]) => {
        const value = random.chance(0.7) ? span(make()) : undefined;
        pen.syllabus.value(topic(asks), value, 1.5);
        return value ? [pen.write([pen.sentence([sentence], value), ` ${clause(pen)}.`])] : [];
    });
    return sheet(pen, [heading(pen, title), pen.write(opening), ...clauses, ...paragraphs(source, 1)], folio(pen));
}
/** An advertisement with an offer. */
export function advertisement(pen) {
    const { random } = pen;
    const { dates, money } = sourceFor(pen);
    const name = pen.fact(topic("brand|product name|Which brand is advertised?|What is being advertised?"), brand(pen), 3);
    teachClass(pen, "advertisement", name, 5);
    const slogan = pen.fact(topic("slogan|tagline|What is the slogan?"), pen.pick("The {} you deserve.|Discover a better {}.|More {} for less!|Your {}, your way.").replace("{}", noun(pen)), 2);
    const offers = [
        ["price|How much does it cost?", "Now only {}|From {}", () => money.number(random.int(2, 99) + 0.99)],
        ["discount|How much can be saved?", "Save {} today!|{} off your first order", () => `${random.int(1, 6)}0%`],
        ["expiry date|When does the offer end?", "Offer ends {}|Valid through {}", () => dates.day()],
        ["phone number|What number should I call?", "Call {}|Order now: {}", () => phone(pen)],
        ["website|What is the web address?", "Visit {}|{}", () => `www.${website(pen, brand(pen))}`],
    ];
    const lines = random.shuffled(offers).flatMap(([asks, sentence, make]) => {
        const value = random.chance(0.7) ? span(make()) : undefined;
        pen.syllabus.value(topic(asks), value);
        return value ? [heading(pen, pen.sentence([sentence], value), 0.5)] : [];
    });
    const maker = pen.write(["© ", pen.fact({ ...ORGANISATION, asks: "copyright holder|Who holds the copyright?", about: "" }, company(pen))], { scale: 0.7 });
    return sheet(pen, [within(pen.write(name, { scale: 3 }), pen.width, 0.5), heading(pen, slogan, 0.5), ...lines], maker);
}
