import { clause, modifier, noun, thing, verb } from "../lexicon.js";
import { code, coinage } from "../names.js";
import { capitalised, titleCase } from "../pen.js";
import { VALUES } from "./forms.js";
import { abbreviated } from "./spelling.js";
import { topic } from "./topic.js";
const oneOf = (...makers) => (source) => source.pen.random.pick(makers)(source);
const figure = ({ pen }) => {
    const decimals = pen.random.int(0, 3);
    return (pen.random.int(1, 9999) / 10 ** decimals).toFixed(decimals).replace(/^0\./, pen.pick("0.|."));
};
const range = ({ pen }) => `${pen.random.int(1, 30)}${pen.pick("-| - | to ")}${pen.random.int(31, 99)}`;
const reading = (source) => `${figure(source)}${source.pen.pick(" mm| mg/g| ppm| sec| °F| °C| cc| gal| oz.| ft| psi| mg/kg| hrs| rpm| ± 0.5| sq. ft.")}`;
const large = ({ pen, money }) => money.number(pen.random.int(1, 900) * pen.random.pick([10, 100, 1000]));
const reference = ({ pen }) => code(pen, "99-9999|A9999|999-AA-99|9999-9|AA 999|99/999|#999|9.99.999|A-99-999A");
const phrase = ({ pen }) => pen.random.pick([titleCase, capitalised, (text) => text])(thing(pen));
const named = ({ pen }) => `${coinage(pen)} ${titleCase(thing(pen))}${pen.pick("|| 100| II| (rev.)")}`;
const initials = ({ pen }) => code(pen, "A. A. ") + pen.faker.person.lastName();
const titled = (source) => `${VALUES.person(source)}${source.pen.pick(", |\n| - ")}${VALUES.department(source)}`;
const place = ({ pen }) => `${pen.faker.location.city()}, ${pen.faker.location.state({ abbreviated: true })}`;
const vagueDate = ({ pen, dates }) => pen.random.pick([dates.month(), dates.short(9), dates.period(0, 40), `Week of ${dates.short(3)}`, "ASAP"]);
const lasting = ({ pen }) => `${pen.random.int(2, 36)} ${pen.pick("days|weeks|months|years|hours|min.")}`;
const lines = (source) => Array.from({ length: source.pen.random.int(2, 4) }, () => phrase(source)).join(source.pen.pick("\n|\n|, "));
export const essay = ({ pen }) => `${Array.from({ length: pen.random.pick([1, 1, 2, 3]) }, () => clause(pen)).join(". ")}.`;
/** The last word of a key, what is written after it, and a question on it. Words joined by "/" mean the same. */
const HEADS = [
    ["number/no./#/code/ID/reference|serial|version", oneOf(VALUES.code, reference)],
    ["name/title/designation", oneOf(VALUES.brand, named, phrase)],
    ["date|deadline/due date|start date|expiration/end date", oneOf(VALUES.date, VALUES.date, VALUES.date, vagueDate)],
    ["period/duration/term|interval/frequency", lasting],
    [
        "type/class/category/kind|style/format|color|grade|source/origin|method/procedure|finish|flavor",
        oneOf(phrase, VALUES.word),
    ],
    ["cost/price/amount/value/fee|budget/allowance|balance|savings|revenue/income", VALUES.money],
    [
        "manager/supervisor/leader/director|contact/representative|author|engineer|analyst|operator",
        oneOf(VALUES.person, initials, titled),
        "Who is the {}?",
    ],
    ["supplier/vendor/manufacturer/contractor|sponsor|agency/firm|customer/client", VALUES.company, "Who is the {}?"],
    ["location/site/city/address|destination", oneOf(VALUES.city, place, VALUES.address)],
    [
        "description/details/summary|purpose/objective/reason|comments/remarks/notes|results/findings|instructions|action|scope",
        oneOf(essay, essay, VALUES.text),
    ],
    ["status/condition|decision", VALUES.status],
    [
        "length|width|weight|volume/capacity|density|pressure|temperature|thickness|speed|size|limit/tolerance",
        oneOf(reading, figure, VALUES.measure, range),
    ],
    ["quantity/count/units|pages|copies|score/rating|index/factor/ratio", oneOf(VALUES.count, large, figure)],
    ["rate/percent/share|loss|increase|yield", VALUES.percent],
    ["phone/telephone|fax", VALUES.phone],
    ["components/contents/materials|attachments/enclosures", lines],
    ["participants/members/attendees", VALUES.people],
    ["time", VALUES.time],
];
function keyed(pen, label, asks, make, sense) {
    const cased = pen.random.chance(0.7)
        ? titleCase(label).replace(/ (Of|For|To) /, (word) => word.toLowerCase())
        : capitalised(label);
    const shown = pen.random.chance(0.2) ? abbreviated(pen, cased, ".") : cased;
    return {
        ...topic(asks.toLowerCase().replace(/(^|\|)(wh|how)/g, (_, bar, word) => bar + capitalised(word)), "", shown),
        make,
        sense,
    };
}
function attributeKey(pen, subject) {
    const { random } = pen;
    const [groups, make, question] = random.pick(HEADS);
    const group = pen.pick(groups);
    const head = random.pick(group.split("/"));
    const spoken = head.replace(/^(#|no\.)$/, "number");
    if (spoken === head && random.chance(0.22))
        return keyed(pen, head, head, make, ["", group]);
    const label = spoken === head && random.chance(0.2) ? `${head} ${pen.pick("of|of|for")} ${subject}` : `${subject} ${head}`;
    const asks = [`${subject} ${spoken}`, `${spoken} of the ${subject}`, question?.replace("{}", `${subject} ${head}`)];
    return keyed(pen, label, asks.filter(Boolean).join("|"), make, [subject, group]);
}
function openKey(pen, subjects) {
    const { random } = pen;
    const subject = random.chance(0.55) ? random.pick(subjects) : random.pick([thing, noun, modifier])(pen);
    const [[present, past], it] = [verb(pen), thing(pen)];
    const anything = oneOf(phrase, figure, reading, reference, named, VALUES.status, VALUES.count, lines);
    const odd = (label) => keyed(pen, label, label, anything, [label.toLowerCase(), ""]);
    return random.weighted([
        [() => attributeKey(pen, subject), 62],
        [() => keyed(pen, `${past} by`, `${past} by|Who ${past} it?`, oneOf(VALUES.person, initials), [past, "by"]), 5],
        [
            () => keyed(pen, pen.pick(`date ${past}|${past} on`), `date ${past}|When was it ${past}?`, VALUES.date, [past, "on"]),
            5,
        ],
        [
            () => keyed(pen, `${pen.pick("no. of|number of|# of")} ${it}s`, `number of ${it}s|How many ${it}s are there?`, VALUES.count, [it, "quantity/count/units"]),
            4,
        ],
        [
            () => keyed(pen, `reason to ${present} ${it}`, `reason to ${present} ${it}|Why ${present} the ${it}?`, essay, [
                it,
                present,
            ]),
            2,
        ],
        [() => odd(thing(pen)), 13],
        [() => odd(`${noun(pen)}${pen.pick("/| & | / ")}${noun(pen)}`), 4],
        [() => odd(`${it} ${past}`), 3],
        [() => odd(random.pick([code(pen, "AAA|A.A.A.|A/A"), coinage(pen)])), 2],
    ])();
}
/** Made-up keys for one page. They share a few subjects, so that many are near misses of each other. */
export function openKeys(pen, count) {
    const subjects = [noun(pen), noun(pen), thing(pen)];
    const keys = [];
    const clash = ([a, x], [b, y]) => x === y && x !== "" ? a.includes(b) || b.includes(a) : (x === "" && b.includes(a)) || (y === "" && a.includes(b));
    while (keys.length < count) {
        const key = openKey(pen, subjects);
        if (!keys.some((other) => clash(other.sense, key.sense) || other.label[0] === key.label[0]))
            keys.push(key);
    }
    return keys;
}
