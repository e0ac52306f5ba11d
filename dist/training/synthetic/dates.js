import { capitalised } from "./pen.js";
const AMERICAN = "MM/DD/YYYY|MM/DD/YYYY|M/D/YYYY|M/D/YY|MM/DD/YY|MM-DD-YY|Month D, YYYY|Month D, YYYY|Mon D, YYYY|DD-Mon-YY|YYYY-MM-DD|Mon D'YY|MM-DD-YYYY|Month Dth, YYYY|Mon DD YYYY|DDMonYY|~Mon. D YYYY";
const PATTERNS = {
    en: "DD/MM/YYYY|DD/MM/YYYY|DD/MM/YY|DD-MM-YYYY|D Month YYYY|D Mon YYYY|DD-Mon-YYYY|Dth Month YYYY|Mon D, YYYY|YYYY-MM-DD|DD.MM.YYYY|D/M/YYYY|DD Mon YY|Month D, YYYY|DD-MM-YY|~YYYY/MM/DD",
    de: "DD.MM.YYYY|DD.MM.YYYY|DD.MM.YYYY|DD.MM.YY|D. Month YYYY|D.M.YYYY|YYYY-MM-DD|~D. Mon YY",
    fr: "DD/MM/YYYY|DD/MM/YYYY|DD/MM/YY|D Month YYYY|D Mon YYYY|DD.MM.YYYY|YYYY-MM-DD",
    nl: "DD-MM-YYYY|DD-MM-YYYY|D-M-YYYY|D Month YYYY|D Mon YYYY|DD/MM/YY",
    es: "DD/MM/YYYY|DD/MM/YYYY|DD-MM-YY|D de Month de YYYY|D Mon YYYY",
    it: "DD/MM/YYYY|DD/MM/YYYY|DD-MM-YYYY|DD/MM/YY|D Month YYYY|DD.MM.YYYY",
};
const monthFormats = new Map();
function monthName(date, language, month) {
    const key = `${language} ${month}`;
    if (!monthFormats.has(key))
        monthFormats.set(key, new Intl.DateTimeFormat(language, { month, timeZone: "UTC" }));
    return monthFormats.get(key).format(date);
}
const twoDigits = (value) => String(value).padStart(2, "0");
const ordinal = (day) => day + (((day < 11 || day > 13) && ["", "st", "nd", "rd"][day % 10]) || "th");
/** How one page writes dates and times. Days are counted from the page's own date. */
export class Dates {
    #pen;
    #pattern;
    #today;
    constructor(pen, firstYear = 2008) {
        this.#pen = pen;
        this.#pattern = pen.pick(pen.locale.region === "US" ? AMERICAN : PATTERNS[pen.locale.language]);
        this.#today = [pen.random.int(firstYear, 2029), pen.random.int(1, 365)];
    }
    day(offset = 0, pattern = this.#pattern) {
        const date = new Date(Date.UTC(this.#today[0], 0, this.#today[1] + offset));
        const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
        const { language } = this.#pen.locale;
        const parts = {
            YYYY: year,
            YY: twoDigits(year % 100),
            Month: monthName(date, language, "long"),
            Mon: monthName(date, language, "short"),
            MM: twoDigits(month),
            M: month,
            Dth: ordinal(day),
            DD: twoDigits(day),
            D: day,
        };
        return this.#pen.cased(pattern.replace(/YYYY|YY|Month|Mon|MM|M|Dth|DD|D/g, (part) => String(parts[part])));
    }
    /** The day without its year. */
    short(offset) {
        return this.day(offset, this.#pattern.replace(/^Y+\W|(?: de |,? |[/'-])?Y+$/, ""));
    }
    weekday() {
        const date = new Date(Date.UTC(this.#today[0], 0, this.#today[1]));
        return ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"][date.getUTCDay()];
    }
    month(offset = 0) {
        return capitalised(this.day(offset, "Month YYYY"));
    }
    period(from, to) {
        return this.day(from) + this.#pen.pick(this.#pen.locale.language === "en" ? " - | to " : " - | – ") + this.day(to);
    }
    time(hour = this.#pen.random.int(6, 23)) {
        const { random, locale } = this.#pen;
        const rest = `:${twoDigits(random.int(0, 59))}${random.chance(0.3) ? `:${twoDigits(random.int(0, 59))}` : ""}`;
        if (!random.chance(locale.region === "US" ? 0.75 : locale.language === "en" ? 0.2 : 0))
            return twoDigits(hour) + rest;
        return (hour % 12 || 12) + rest + this.#pen.pick(hour < 12 ? " AM| AM|AM| am" : " PM| PM|PM| pm");
    }
}
