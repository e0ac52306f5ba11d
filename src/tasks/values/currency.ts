import { around, distinct, plain, prefer } from "./text.ts";

const DOLLARS = "USD CAD AUD NZD SGD HKD TWD";
const PESOS = "MXN ARS CLP COP";

/** Signs, abbreviations and names in upper case, each with the ISO 4217 codes that it can stand for. */
const SIGNS = new Map(
  Object.entries({
    $: `${DOLLARS} ${PESOS}`,
    "DOLLAR DOLLARS": DOLLARS,
    "PESO PESOS": `${PESOS} PHP`,
    "US$ U$S $US": "USD",
    "CA$ CAD$ CDN$ C$ $CA": "CAD",
    "AU$ A$": "AUD",
    NZ$: "NZD",
    "SG$ S$": "SGD",
    HK$: "HKD",
    NT$: "TWD",
    MX$: "MXN",
    "R$ REAIS": "BRL",
    "€ EURO EUROS": "EUR",
    "£ £GB STERLING": "GBP",
    "¥": "JPY CNY",
    "円 YEN": "JPY",
    元: "CNY TWD HKD",
    "RMB YUAN": "CNY",
    "₩ 원": "KRW",
    "₹": "INR",
    "RS ₨ RUPEE RUPEES": "INR PKR LKR NPR",
    "RP RUPIAH": "IDR",
    "RM RINGGIT": "MYR",
    "฿ BAHT": "THB",
    "₫ Đ VNĐ": "VND",
    "₱": "PHP",
    "KR KRONER KRONOR": "SEK NOK DKK ISK",
    "FR SFR FRANKEN": "CHF",
    ZŁ: "PLN",
    KČ: "CZK",
    FT: "HUF",
    LEI: "RON MDL",
    "₺ TL": "TRY",
    "₽ РУБ": "RUB",
    "₴ ГРН": "UAH",
    "₪ NIS": "ILS",
    "₦": "NGN",
    R: "ZAR",
    KD: "KWD",
    BD: "BHD",
    JD: "JOD",
    DT: "TND",
  }).flatMap(([signs, codes]) => signs.split(" ").map((sign) => [sign, codes.split(" ")] as const)),
);

const CODES = new Set(Intl.supportedValuesOf("currency"));

/** Marks that are also common words or abbreviations. They count as an answer, but not as a sign on the page. */
const ALSO_WORDS = new Set(
  "R FR FT TL DT BD JD ALL AMD BAM BOB CUP GEL MAD MOP PEN RON RUB SOS SVC TOP TRY".split(" "),
);

const MARK =
  /(?:\$US|\$CA|£GB)(?!\p{L})|U\$S|(?<!\p{L})(?:US|CAD?|CDN|AU|NZ|SG|HK|NT|MX|[CASR])\$|\p{Sc}|[円元원]|\p{L}+/giu;

const codesOf = (mark: string): readonly string[] => SIGNS.get(mark) ?? (CODES.has(mark) ? [mark] : []);

/** For each currency mark in a text, the codes that it can stand for. */
const marksIn = (text: string) => (text.toUpperCase().match(MARK) ?? []).map(codesOf).filter((codes) => codes.length);

export const withoutCurrency = (text: string): string =>
  text.replace(MARK, (mark) => (codesOf(mark.toUpperCase()).length > 0 ? "" : mark));

const AMOUNT_AFTER = /^[.:)]?(?: ?[$-]?\d+(?![\p{L}\d])|\n[$-]?\d+[.,]\d\d)/u;
const AMOUNT_BEFORE = /(?:\d ?|[.,]\d{2,3}\n|\$ ?)$/;
const DECLARED = /(?:\b(?:in|en|currency|währung|devise|moneda|valuta|total|amount):?\s|\()$/i;

/** The currencies that a document names beyond doubt. "CAD drawings" names none: a mark needs an amount or a label. */
export function namedCurrencies(text: string): Set<string> {
  const named = new Set<string>();
  for (const { 0: printed, index } of text.matchAll(MARK)) {
    const mark = printed.toUpperCase();
    const [code, other] = codesOf(mark);
    if (!code || other || ALSO_WORDS.has(mark)) continue;
    const [before, after] = around(text, index, printed);
    const heading = /^[A-Z]+$/.test(printed) && /(?:^|\n)$/.test(before) && /^(?:\n|$)/.test(after);
    if (heading || AMOUNT_AFTER.test(after) || AMOUNT_BEFORE.test(before) || DECLARED.test(before)) named.add(code);
  }
  return named;
}

/**
 * The ISO 4217 codes that a printed sign, code or name can stand for.
 * `likely` holds what the document suggests, best evidence first; the first set that fits decides.
 */
export function readCurrency(text: string, likely: () => readonly ReadonlySet<string>[]): readonly string[] {
  const marks = marksIn(plain(text));
  const codes = prefer(distinct(marks.flat()), (code) => marks.every((mark) => mark.includes(code)));
  if (codes.length < 2) return codes;
  const fitting = likely().find((set) => codes.some((code) => set.has(code)));
  return fitting ? codes.filter((code) => fitting.has(code)) : codes;
}
