import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { it } from "node:test";
import * as fc from "fast-check";
import { parsersFor } from "../../src/tasks/values/parsers.ts";
import { pageOf, reading } from "./values-support.ts";

const date = (printed: string, lines?: string[], locale?: string) => reading("date", printed, lines, locale);
const [APRIL, MARCH] = ["2019-04-03", "2019-03-04"];
const US = "Springfield, IL 62704";

it("reads dates that speak for themselves", () => {
  const forms = `2019-04-03|2019/4/3|20190403|2019-04-03T10:00:00Z|2019年4月3日|2019. 04. 03.|3 April 2019|April 3rd, 2019
    |3rd of April, 2019|03-APR-19|03APR2019|Apr03'19 08:15PM|Wed Apr 3 14:22:01 2019|3. April 2019|le 3 avr. 2019
    |3 de abril de 2019|3 kwietnia 2019 r.|2019. április 3.|3 апреля 2019|Date: 03.04.2019 14:30|Table 12 April 3, 2019`;
  for (const printed of forms.split("|")) assert.deepEqual(date(printed), [APRIL], printed);
  assert.deepEqual(date("1er février 1985"), ["1985-02-01"]);
  assert.deepEqual(date("4 MARZ 2019"), [MARCH]);
  assert.deepEqual(date("12/25/85"), ["1985-12-25"]);
});

it("refuses what is not a whole, real date, and does not choose within a range", () => {
  for (const printed of ["April 2019", "3 April", "03/04", "31/02/2019", "Net 30", "01.02.03.04.05", "3 Apples 2019"]) {
    assert.deepEqual(date(printed), [], printed);
  }
  assert.deepEqual(date("02/07/20 - 02/13/20"), ["2020-02-07", "2020-02-13"]);
});

it("settles day and month from the document", () => {
  const monthFirst = [
    [US, "$4.50"],
    ["PORTLAND OR 97201"],
    ["Due 04/25/2019"],
    ["Paid 2019-03-04"],
    ["(301) 589-1306"],
    ["Date (MM/DD/YYYY)"],
  ];
  for (const lines of monthFirst) assert.deepEqual(date("03/04/2019", lines), [MARCH], String(lines));
  const dayFirst = [
    ["£4.50"],
    ["London SW1A 1AA"],
    ["Due 25/04/2019", US],
    ["Facture", "Montant TTC", US],
    ["RM 4.50"],
    ["Sydney NSW 2000", "$4.50"],
    ["Tel +49 30 1234567"],
    ["Due 17 May 2019"],
  ];
  for (const lines of dayFirst) assert.deepEqual(date("03/04/2019", lines), [APRIL], String(lines));
  assert.deepEqual(date("03.04.2019", ["Rechnung", "Betrag 4,50 €", US]), [APRIL]);
  assert.deepEqual(date("19/04/03", ["ありがとう", "合計 450円"]), [APRIL]);
  assert.deepEqual(date("3 listopada 2019", ["Faktura", "Sprzedawca"]), ["2019-11-03"]);
});

it("gives both readings where the document does not settle them", () => {
  const doubtful = [
    [],
    ["Total $4.50"],
    ["Merchant ID 40211"],
    ["Paid March 4, 2019", "£4.50"],
    [US, "London SW1A 1AA"],
    [US, "4.50 €"],
    ["25/04/2019", "04/25/2019"],
    ["Toronto ON M5V 2T6", "(416) 555-0100"],
    ["Sort code 12-25-34"],
  ];
  for (const lines of doubtful) assert.deepEqual(date("03/04/2019", lines), [APRIL, MARCH], String(lines));
  assert.deepEqual(date("03.04.2019", [US]), [APRIL, MARCH]);
  assert.deepEqual(date("2019-04-03", ["Due 2019-30-04"]), [APRIL, MARCH]);
  assert.deepEqual(date("03/04/2019", [], "en"), [APRIL, MARCH]);
});

it("lets a locale settle doubts, and nothing else", () => {
  assert.deepEqual(date("03/04/2019", [US], "en-GB"), [APRIL]);
  assert.deepEqual(date("03/04/19", [], "en-US"), [MARCH]);
  assert.deepEqual(date("25/12/2019", [], "en-US"), ["2019-12-25"]);
});

it("reads times, and keeps an offset only where one is printed", () => {
  const times = {
    "8:38:16 PM": ["20:38:16"],
    "12:05 a.m.": ["00:05"],
    "12:05pm": ["12:05"],
    "9:41:47A": ["09:41:47"],
    "14h30": ["14:30"],
    "14.30 Uhr": ["14:30"],
    "8 pm": ["20:00"],
    "03.04.2019 14:30": ["14:30"],
    午後3時5分: ["15:05"],
    "14:30 AMEX": ["14:30"],
    "14:30:00+0200": ["14:30:00+02:00"],
    "14:30 UTC": ["14:30Z"],
    "09:00-11:00": ["09:00", "11:00"],
    "25:00": [],
    "03.04.2019": [],
  };
  for (const [printed, expected] of Object.entries(times))
    assert.deepEqual(reading("time", printed), expected, printed);
});

it("settles a currency's sign from the document, or leaves it open", () => {
  const currency = (printed: string, lines?: string[], locale?: string) => reading("currency", printed, lines, locale);
  for (const [printed, code] of Object.entries({
    "€": "EUR",
    eur: "EUR",
    "Rp.": "IDR",
    RM: "MYR",
    US$: "USD",
    "$ CAD": "CAD",
    zł: "PLN",
    "£4.50": "GBP",
  })) {
    assert.deepEqual(currency(printed), [code], printed);
  }
  assert.deepEqual(currency("$", [US, "CAD drawings $4.50"]), ["USD"]);
  assert.deepEqual(currency("$", [US, "All amounts in CAD"], "en-AU"), ["CAD"]);
  assert.deepEqual(currency("$", [US], "en-AU"), ["AUD"]);
  assert.deepEqual(currency("kr", ["Kvitto", "Moms 25%"]), ["SEK"]);
  assert.deepEqual(currency("$", [US, "Toronto ON M5V 2T6"]), ["USD", "CAD"]);
  assert.ok(currency("$", ["Total $4.50"]).length > 2);
  assert.deepEqual(currency("cash"), []);
});

it("reads back any date that Intl writes, and never misreads it without a locale", () => {
  const locales = fc.constantFrom(
    ..."en-US en-GB de-DE de-AT fr-FR es-ES it-IT pt-PT pt-BR nl-NL sv-SE da-DK fi-FI pl-PL cs-CZ hu-HU ro-RO el-GR tr-TR ru-RU hr-HR ja-JP ko-KR".split(
      " ",
    ),
  );
  const days = fc.date({ min: new Date("1950-01-01"), max: new Date("2049-12-31"), noInvalidDate: true });
  fc.assert(
    fc.property(days, locales, fc.constantFrom("short", "medium", "long", "full"), (day, locale, dateStyle) => {
      const [printed, iso] = [
        day.toLocaleDateString(locale, { dateStyle, timeZone: "UTC" }),
        day.toISOString().slice(0, 10),
      ];
      assert.deepEqual(date(printed, [], locale), [iso], `${locale} ${printed}`);
      if (/\d{4}/.test(printed)) assert.ok(date(printed).includes(iso), `${locale} ${printed}`);
    }),
    { seed: 4, numRuns: 600 },
  );
});

it("reads back any time that Intl writes", () => {
  fc.assert(
    fc.property(
      fc.nat(86_399),
      fc.constantFrom("en-US", "en-CA", "de-DE", "fi-FI", "es-MX", "ko-KR"),
      (seconds, locale) => {
        const moment = new Date(1000 * seconds);
        const printed = moment.toLocaleTimeString(locale, { timeZone: "UTC" });
        assert.deepEqual(reading("time", printed), [moment.toISOString().slice(11, 19)], printed);
      },
    ),
    { seed: 4, numRuns: 200 },
  );
});

it("takes any text, in time that grows with its length", () => {
  const readAll = (text: string) => {
    const parsers = parsersFor(pageOf(text));
    return [text, "1.234", "03/04/2019", "$"].flatMap((printed) =>
      Object.values(parsers).flatMap((parse) => [...parse(printed)]),
    );
  };
  const texts = fc
    .array(fc.constantFrom(..."0123456789.,:/- ()'$€h", "May", "pm", "😀"))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(texts, (text) => readAll(text).every((value) => !/NaN|undefined/.test(String(value)))),
    { seed: 4 },
  );

  const start = process.cpuUsage();
  for (const unit of ["1", "1.", "1 ", "111 ", "a", "A ", "@a.", "-", "1:", "1 May "])
    readAll(unit.repeat(50_000 / unit.length));
  assert.ok(process.cpuUsage(start).user < 4e6);
});

it("does not depend on the system's locale or time zone", () => {
  const script = `import { reading } from ${JSON.stringify(new URL("values-support.ts", import.meta.url).href)};
    console.log(JSON.stringify([reading("date", "03/04/2019"), reading("date", "3 APRIL 2019"), reading("number", "1.234")]));`;
  const env = { ...process.env, TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8" };
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], { env });
  assert.deepEqual(JSON.parse(String(output)), [[APRIL, MARCH], [APRIL], [1.234, 1234]]);
});
