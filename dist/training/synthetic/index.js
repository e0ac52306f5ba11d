import { Random } from "../random.js";
import { email, letter, memo } from "./kinds/correspondence.js";
import { form } from "./kinds/form.js";
import { invoice } from "./kinds/invoice/index.js";
import { article, report, table } from "./kinds/publication.js";
import { receipt } from "./kinds/receipt/index.js";
import { resume } from "./kinds/resume.js";
import { statement } from "./kinds/statement.js";
import { LOCALES } from "./locales.js";
import { Pen } from "./pen.js";
import { scan } from "./scan.js";
import { teachLanguage } from "./wording/classes.js";
/** Running text is written in English only. */
const ENGLISH = /US|GB|AU/;
const KINDS = {
    invoice: { write: invoice, share: 34, regions: /./ },
    receipt: { write: receipt, share: 16, regions: /./ },
    form: { write: form, share: 25, regions: /US|GB|AU|DE|CH|FR|NL|ES|IT/ },
    statement: { write: statement, share: 4, regions: /./ },
    table: { write: table, share: 7, regions: ENGLISH },
    memo: { write: memo, share: 4, regions: ENGLISH },
    letter: { write: letter, share: 5, regions: ENGLISH },
    email: { write: email, share: 3, regions: ENGLISH },
    report: { write: report, share: 7, regions: ENGLISH },
    resume: { write: resume, share: 2, regions: ENGLISH },
    article: { write: article, share: 2, regions: ENGLISH },
};
export const SYNTHETIC_KINDS = Object.keys(KINDS);
/**
 * Makes up a page of word boxes with lessons on it. The same seed and options give the same sample.
 * This module loads name lists for eleven countries, so import it only where it is needed.
 */
export function generateSample(seed, options = {}) {
    const heldOut = options.heldOut ?? false;
    const random = new Random(heldOut ? ~seed : seed);
    const kind = options.kind ?? random.weighted(SYNTHETIC_KINDS.map((name) => [name, KINDS[name].share]));
    const { write, regions } = KINDS[kind];
    // Made-up keys exist in English only, so forms lean that way.
    const spoken = kind === "form" && random.chance(0.4) ? ENGLISH : regions;
    const locale = random.weighted(LOCALES.filter(([{ region }]) => spoken.test(region)));
    const pen = new Pen(random, locale, heldOut, kind === "receipt");
    const aspect = kind === "receipt" ? 0 : random.pick([1.29, 1.41, 1.41, 0.7]);
    const scanned = scan(write(pen), aspect, random);
    teachLanguage(pen);
    return { page: scanned.page, lessons: pen.syllabus.lessons(scanned), kind, language: locale.language };
}
