import { distinct, fold, once, prefer } from "./text.js";
const LANGUAGES = "en de de-AT fr es it pt nl sv da nb fi pl cs sk hu ro el tr ru uk bg hr sl ca et lv lt id ms".split(" ");
/** Spellings in use that Intl does not write. */
const OTHER_NAMES = { mrz: 3, maerz: 3, setiembre: 9, agt: 8, nopember: 11 };
function namesIn(language) {
    // With a day, many languages inflect the month.
    const styles = [{ month: "long" }, { month: "short" }, { month: "long", day: "numeric" }];
    return styles.flatMap((style) => {
        const format = new Intl.DateTimeFormat(language, { ...style, timeZone: "UTC" });
        return Array.from({ length: 12 }, (_, index) => {
            const name = format.formatToParts(Date.UTC(2001, index, 15)).find(({ type }) => type === "month").value;
            return [
                fold(name)
                    .match(/\p{L}+/gu)
                    ?.at(-1) ?? "",
                { language, month: index + 1 },
            ];
        });
    });
}
const tables = once(() => {
    const [names, shortened] = [new Map(), new Map()];
    for (const [name, month] of LANGUAGES.flatMap(namesIn)) {
        names.getOrInsert(name, []).push(month);
        for (const length of [3, 4, 5])
            shortened.getOrInsert(name.slice(0, length), []).push(month);
    }
    for (const [name, month] of Object.entries(OTHER_NAMES))
        names.getOrInsert(name, []).push({ language: "", month });
    return { names, shortened };
});
/** The months, from 1, that a folded word can name. "listopada" is November in Polish and October in Croatian. */
export function monthsNamed(word, languages) {
    const { names, shortened } = tables();
    const found = names.get(word) ?? shortened.get(word) ?? [];
    const numbers = (months) => distinct(months.map(({ month }) => month));
    return numbers(numbers(found).length > 1 ? prefer(found, ({ language }) => languages().has(language)) : found);
}
