import { bareDates, printedDates } from "./printed-dates.js";
import { distinct, plain, prefer } from "./text.js";
/** How many times its rivals' support an order needs. */
const LEAD = 3;
const ANY = "*";
const LEGENDS = [
    [/\b(?:dd|tt|jj|gg)([/.-])mm\1(?:yy|jj|aa)/i, "DMY"],
    [/\bmm([/.-])dd\1yy/i, "MDY"],
    [/\b(?:yy|aa)([/.-])mm\1(?:dd|jj)\b/i, "YMD"],
];
const witnessKey = (order, separator, year) => `${order} ${separator} ${year}`;
const yearOf = (iso) => Number(iso.slice(0, 4));
const daysOf = (readings) => distinct(readings.map(({ iso }) => iso));
/** Gathers the dates of a document that can be read in one way only, and legends such as "DD/MM/YYYY". */
export function witnessesIn(text, languages, support) {
    const [days, orders, spelt] = [new Set(), new Set(), new Set()];
    const add = (order, separator, year) => orders.add(witnessKey(order, separator, year)).add(witnessKey(order, ANY, year));
    for (const date of printedDates(text, languages)) {
        const [reading, other] = plausible(date, support.YMD > 0);
        const { order, iso } = reading;
        const yearLeads = date.fullYear && order === "YMD";
        if (yearLeads || (date.fullYear && !other))
            days.add(iso);
        if (yearLeads || other)
            continue;
        // "12-25-34" may be a bank's sort code, so a short year vouches only for dates near it.
        if (date.separator !== "name")
            add(order, date.separator, date.fullYear ? ANY : yearOf(iso));
        else if (date.fullYear)
            spelt.add(order);
    }
    for (const [legend, order] of LEGENDS) {
        const separator = legend.exec(text)?.[1];
        if (separator)
            add(order, separator, ANY);
    }
    return { days, orders, spelt: [...spelt] };
}
/** Every day that a printed text can mean, as `YYYY-MM-DD`. */
export function readDate(printed, languages, evidence) {
    const text = plain(printed);
    const found = printedDates(text, languages);
    const dates = found.length > 0 ? found : bareDates(text);
    return distinct(dates.flatMap((date) => daysOf(daysOf(date.readings).length > 1 ? settle(date, evidence()) : date.readings)));
}
/** A short year comes last, unless something says that it may come first or nothing else is a date. */
function plausible({ readings, fullYear }, yearMayLead) {
    return fullYear || yearMayLead ? readings : prefer(readings, ({ order }) => order !== "YMD");
}
/** The readings that the best evidence leaves. Evidence that disagrees with itself leaves them all. */
function settle(date, evidence) {
    const { given, witnesses, support } = evidence;
    const witnessed = (separator) => (reading) => [ANY, ...[-1, 0, 1].map((step) => yearOf(reading.iso) + step)].some((year) => witnesses.orders.has(witnessKey(reading.order, separator, year)));
    const swapped = date.readings.find(({ order }) => order === "YDM");
    if (swapped)
        return witnessed(date.separator)(swapped) ? date.readings : date.readings.filter((r) => r !== swapped);
    const readings = plausible(date, support.YMD > 0);
    const tiers = [
        date.readings.filter(({ order }) => order === given),
        readings.filter(witnessed(date.separator)),
        readings.filter(witnessed(ANY)),
    ];
    const shown = tiers.find((tier) => tier.length > 0);
    if (shown)
        return shown;
    // The same day may be printed again in a plainer form. Against custom, that may also be chance.
    const customary = byCustom(readings, date.separator, evidence);
    const repeated = date.readings.filter(({ iso }) => witnesses.days.has(iso));
    if (repeated.length === 0)
        return customary;
    return customary.length > 1 ? repeated : date.readings.filter((r) => customary.includes(r) || repeated.includes(r));
}
function byCustom(readings, separator, { support, hints }) {
    if (separator === ".") {
        // Countries that put the month first seldom write dates with points.
        const onlyMonthFirst = support.MDY > 0 && support.DMY === 0;
        return onlyMonthFirst ? readings : prefer(readings, ({ order }) => order !== "MDY");
    }
    const best = Math.max(...readings.map(({ order }) => support[order]));
    return prefer(readings, ({ order }) => (best > 0 ? LEAD * support[order] >= best : hints.includes(order)));
}
