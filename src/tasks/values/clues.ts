import { REGIONS, type Region, regionOf, US_ADDRESS } from "./regions.ts";
import { distinct, fold } from "./text.ts";

/** A sign of where a document comes from. A language or a currency may fit several countries. */
export type Clue = Readonly<{ regions: readonly Region[]; weight: number; kind: "place" | "language" | "currency" }>;

const MENTION = 1;
const ADDRESS = 3;
/** What the issuer's own software wrote outweighs the addresses, one of which may be the customer's. */
const ISSUER = 20;

const PLACES: readonly (readonly [region: string, weight: number, ...forms: RegExp[]])[] = [
  ["US", ADDRESS, ...US_ADDRESS],
  ["US", MENTION, /\b(?:U\.S\.A|USA|United States)\b/gi],
  ["CA", ISSUER, /\b[ABCEGHJ-NPRSTVXY]\d[A-Z] \d[A-Z]\d\b|\b(?:HST|QST|TVQ)\b|\b\d{9} ?RT ?\d{4}\b/g],
  [
    "GB",
    ADDRESS,
    /(?<=[A-Za-z],?\s)[A-PR-UWYZ][A-HK-Y]?\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b(?<!\d[AP]M|\d(?:LB|PT|QT|EA|TB|ST|ND|RD|TH))/g,
  ],
  ["AU", ADDRESS, /\b(?:NSW|VIC|QLD|TAS|ACT),?\s\d{4}\b|\bABN:?\s?\d\d ?\d{3} ?\d{3} ?\d{3}\b/g],
  ["SG", ADDRESS, /\bSingapore\s\(?\d{6}\b|\bPte\.? Ltd\b/gi],
  ["MY", ADDRESS, /\bS(?:dn|DN)\.? ?B(?:hd|HD)\b|\b(?:Kuala Lumpur|Selangor|Johor)\b/gi],
  ["IN", ADDRESS, /\b(?:GSTIN|CGST|Pvt\.? Ltd)\b/gi],
  ["MX", ADDRESS, /\bRFC:?\s?[A-Z]{3,4}-?\d{6}|\bS\.?A\.? de C\.?V\b/gi],
];

/** Folded words of business documents that English does not share. Two of them tell the language. */
const LANGUAGES: readonly (readonly [regions: string, weight: number, words: string])[] = [
  [
    "DE AT CH",
    ISSUER,
    "rechnung rechnungsdatum rechnungsnummer datum betrag summe gesamt gesamtbetrag mwst ust menge und fur vielen quittung steuer",
  ],
  ["FR BE", ISSUER, "facture montant tva ttc ht quantite prix echeance reglement paiement merci unitaire"],
  ["IT", ISSUER, "fattura totale importo imponibile scontrino quantita prezzo pagamento grazie scadenza"],
  ["NL BE", ISSUER, "factuur factuurdatum factuurnummer totaal btw bedrag aantal prijs omschrijving bedankt"],
  ["PT BR", ISSUER, "fatura quantidade preco pagamento obrigado descricao emissao vencimento cnpj contribuinte"],
  ["PL", ISSUER, "faktura sprzedawca nabywca razem kwota ilosc wartosc paragon wystawienia"],
  ["CZ SK", ISSUER, "faktura celkem celkom dph dodavatel odberatel splatnosti mnozstvi"],
  ["SE", ISSUER, "faktura fakturadatum moms belopp summa kvitto forfallodatum betala"],
  ["DK NO", ISSUER, "faktura fakturadato dato moms mva beløb beløp kvittering forfallsdato betaling"],
  ["FI", ISSUER, "lasku yhteensa alv paivamaara erapaiva kuitti maara"],
  ["HU", ISSUER, "szamla osszesen afa fizetendo kelte mennyiseg"],
  ["TR", ISSUER, "fatura tarih tarihi toplam kdv tutar miktar"],
  ["ID MY", MENTION, "terima kasih jumlah tunai kembali kembalian tanggal tarikh pajak harga kasir bayar"],
  // Spanish is also printed in the United States, month first.
  ["ES MX AR CL CO", MENTION, "factura fecha importe cantidad precio gracias descripcion efectivo impuesto iva"],
];

const SCRIPTS: readonly (readonly [regions: string, letters: RegExp])[] = [
  ["JP", /[\p{sc=Hiragana}\p{sc=Katakana}]{3}/u],
  ["KR", /\p{sc=Hangul}{3}/u],
  ["CN TW JP", /[发發]票|合[计計]|金[额額]/u],
  ["RU UA", /\p{sc=Cyrillic}{5}/u],
  ["GR", /\p{sc=Greek}{5}/u],
];

const inRegions = (codes: string) => codes.split(" ").map((code) => regionOf(code)!);

/** Everything in a document's text that tells where it comes from. */
export function cluesIn(text: string, currencies: ReadonlySet<string>): Clue[] {
  // The US dollar is billed everywhere.
  const money = [...currencies]
    .filter((code) => code !== "USD")
    .map((code): Clue => {
      return { regions: REGIONS.filter(({ currency }) => currency === code), weight: MENTION, kind: "currency" };
    });
  return [...addresses(text), ...mentions(text), ...languages(text), ...money].filter(({ regions }) => regions.length);
}

/** A document has two parties, so a second address counts and a third does not. */
function addresses(text: string): Clue[] {
  return PLACES.flatMap(([code, weight, ...forms]) => {
    const found = distinct(forms.flatMap((form) => text.match(form) ?? []).map((match) => match.toUpperCase()));
    return found.slice(0, weight === ADDRESS ? 2 : 1).map(() => ({ regions: inRegions(code), weight, kind: "place" }));
  });
}

/** Calling codes, IBANs and VAT numbers, web domains, and countries by their English names. */
function mentions(text: string): Clue[] {
  const names = new Intl.DisplayNames("en", { type: "region" });
  const prefixes = (form: RegExp) => distinct([...text.matchAll(form)].map(([, prefix]) => prefix!.toUpperCase()));
  const dialled = prefixes(/(?<!\d)\+ ?\(?(\d{1,3})[\d ().-]{7}/g);
  const numbered = prefixes(
    /\b([A-Z]{2})(?:\d\d(?: ?[A-Z\d]{4}){3}|(?<=\b(?:VAT|TVA|IVA|BTW|UID|USt)\b[^\d]{0,24}) ?U?\d{8})/g,
  );
  const domains = prefixes(/(?:www\.|@)[\w.-]{1,60}\.([a-z]{2})(?![\w-]|\.\w)/gi).filter((domain) => domain !== "CO");
  const lineEnds = new Set(text.toUpperCase().match(/(?<=^|, |\d )[A-Z][A-Z ]{3,24}(?=\.?$)/gm));
  return REGIONS.flatMap((region) => {
    const signs = [
      dialled.some((digits) => digits.startsWith(region.dial)),
      numbered.includes(region.code),
      domains.includes(region.code === "GB" ? "UK" : region.code),
      lineEnds.has(names.of(region.code)!.toUpperCase()),
    ];
    return signs.filter(Boolean).map(() => ({ regions: [region], weight: MENTION, kind: "place" }));
  });
}

function languages(text: string): Clue[] {
  const words = new Set(fold(text).match(/\p{L}+/gu));
  const byWords = LANGUAGES.filter(([, , typical]) => typical.split(" ").filter((word) => words.has(word)).length >= 2);
  const byScript = SCRIPTS.filter(([, letters]) => letters.test(text)).map(([codes]) => [codes, MENTION] as const);
  return [...byWords, ...byScript].map(([codes, weight]) => ({ regions: inRegions(codes), weight, kind: "language" }));
}
