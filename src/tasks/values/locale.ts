import { LaytextError } from "../../errors.ts";
import type { Mark } from "./number.ts";
import type { Order } from "./printed-dates.ts";
import { regionOf } from "./regions.ts";

export type Customs = Readonly<{ language: string; decimal?: Mark; order?: Order; currency?: string }>;

/** How a BCP 47 locale writes values. */
export function customsOf(tag: string): Customs {
  const { baseName, language, region } = parseLocale(tag);
  const parts = new Intl.DateTimeFormat(baseName, { calendar: "gregory", timeZone: "UTC" }).formatToParts(0);
  const letters = parts.filter(({ type }) => ["day", "month", "year"].includes(type)).map(({ type }) => type[0]);
  // Intl takes plain "en" for American, but English alone does not tell the order.
  const order = language === "en" && !region ? undefined : (letters.join("").toUpperCase() as Order);
  return { language, decimal: decimalMarkOf(baseName), order, currency: regionOf(region)?.currency };
}

export function decimalMarkOf(locale: string): Mark {
  // A locale that Intl lacks falls back to the second here, never to the system's.
  return new Intl.NumberFormat([locale, "en"], { numberingSystem: "latn" }).format(0.5).includes(",") ? "," : ".";
}

/** The main language of a country, as a locale. */
export const localeOf = (region: string): Intl.Locale => new Intl.Locale("und", { region }).maximize();

function parseLocale(tag: string): Intl.Locale {
  const refusal = (cause?: unknown) =>
    new LaytextError(
      "INVALID_ARGUMENT",
      `Unknown locale ${JSON.stringify(tag)}. Give one such as "en-US" or "de-DE".`,
      { cause },
    );
  let supported: string | undefined;
  try {
    [supported] = Intl.DateTimeFormat.supportedLocalesOf(tag);
  } catch (error) {
    throw refusal(error);
  }
  if (!supported) throw refusal();
  return new Intl.Locale(supported);
}
