import { LANGUAGES } from "../locales.js";
import { topic } from "./topic.js";
/** Names for each class of page. Classes in one group could describe the same page, so they are never rivals. */
const CLASSES = {
    invoice: "invoice|invoice|invoice|Invoice|bill",
    creditNote: "credit note|credit memo",
    quote: "quote|quotation|estimate",
    purchaseOrder: "purchase order|order",
    utilityBill: "utility bill|bill|invoice",
    receipt: "receipt|receipt|receipt|Receipt|till receipt",
    form: "form|form|Form",
    fax: "fax cover sheet|fax",
    memo: "memo|memorandum",
    bankStatement: "bank statement|statement|account statement",
    payslip: "payslip|pay stub",
    table: "table|data table",
    letter: "letter|letter|Letter|correspondence",
    email: "email|email|e-mail",
    resume: "resume|resume|CV",
    article: "news article|article",
    paper: "scientific publication|scientific publication|research paper|journal article",
    report: "report",
    agenda: "agenda|meeting agenda",
    contract: "contract|agreement",
    advertisement: "advertisement|ad|flyer",
    presentation: "presentation|slide",
};
const OVERLAPPING = [
    ["invoice", "utilityBill"],
    ["form", "fax"],
    ["report", "table"],
    ["report", "presentation"],
    ["article", "paper"],
    ["letter", "memo"],
];
const USUAL = ["invoice", "receipt", "form", "letter", "email", "resume", "paper"];
export function teachLanguage(pen) {
    const names = pen.random.chance(0.6) ? ["English", "German", "French", "Dutch", "Spanish", "Italian"] : LANGUAGES;
    const asked = topic("language|document language|Which language is it written in?", "The document's language");
    pen.syllabus.among(asked, names, names[LANGUAGES.indexOf(pen.locale.language)], undefined, 0.2);
}
export function teachClass(pen, actual, title, weight = 2) {
    const { random } = pen;
    const near = new Set([actual, ...OVERLAPPING.filter((group) => group.includes(actual)).flat()]);
    const pool = random.chance(0.5) ? USUAL : Object.keys(CLASSES);
    const rivals = random.sample(pool.filter((name) => !near.has(name)), random.int(1, 4));
    const other = random.chance(0.15);
    const right = other && rivals.length > 1 && random.chance(0.3) ? "other" : pen.pick(CLASSES[actual]);
    const options = new Set([right, ...rivals.map((name) => pen.pick(CLASSES[name])), ...(other ? ["other"] : [])]);
    const asks = random.chance(0.8)
        ? "What kind of document is this?"
        : "document type|type|category|What is this?|Which type of document is it?";
    pen.syllabus.choice(topic(asks), random.shuffled([...options]), right, title, weight);
}
