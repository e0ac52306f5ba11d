import { LaytextError } from "../../errors.js";
import { regionOf } from "./regions.js";
/** How a BCP 47 locale writes values. */
export function customsOf(tag) {
    const { baseName, language, region } = parseLocale(tag);
    const parts = new Intl.DateTimeFormat(baseName, { calendar: "gregory", timeZone: "UTC" }).formatToParts(0);
    const letters = parts.filter(({ type }) => ["day", "month", "year"].includes(type)).map(({ type }) => type[0]);
    // Intl takes plain "en" for American, but English alone does not tell the order.
    const order = language === "en" && !region ? undefined : letters.join("").toUpperCase();
    return { language, decimal: decimalMarkOf(baseName), order, currency: regionOf(region)?.currency };
}
export function decimalMarkOf(locale) {
    // A locale that Intl lacks falls back to the second here, never to the system's.
    return new Intl.NumberFormat([locale, "en"], { numberingSystem: "latn" }).format(0.5).includes(",") ? "," : ".";
}
/** The main language of a country, as a locale. */
export const localeOf = (region) => new Intl.Locale("und", { region }).maximize();
function parseLocale(tag) {
    const refusal = (cause) => new LaytextError("INVALID_ARGUMENT", `Unknown locale ${JSON.stringify(tag)}. Give one such as "en-US" or "de-DE".`, { cause });
    let supported;
    try {
        [supported] = Intl.DateTimeFormat.supportedLocalesOf(tag);
    }
    catch (error) {
        throw refusal(error);
    }
    if (!supported)
        throw refusal();
    return new Intl.Locale(supported);
}
