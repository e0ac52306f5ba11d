import type { Order } from "./printed-dates.ts";

export type Region = Readonly<{ code: string; dial: string; currency: string; orders: readonly Order[] }>;

/** Country, calling code and currency. A country writes the day first unless its orders follow. */
const TABLE = `
  AT 43 EUR, BE 32 EUR, DE 49 EUR, EE 372 EUR, ES 34 EUR, FI 358 EUR, FR 33 EUR, GR 30 EUR, HR 385 EUR, IE 353 EUR,
  IT 39 EUR, LT 370 EUR YMD DMY, LU 352 EUR, LV 371 EUR, NL 31 EUR, PT 351 EUR, SI 386 EUR, SK 421 EUR,
  CH 41 CHF, CZ 420 CZK, DK 45 DKK, GB 44 GBP, HU 36 HUF YMD, IS 354 ISK, NO 47 NOK, PL 48 PLN, RO 40 RON, RU 7 RUB,
  SE 46 SEK YMD DMY, TR 90 TRY, UA 380 UAH,
  US - USD MDY, CA - CAD DMY MDY YMD, MX 52 MXN, AR 54 ARS, BR 55 BRL, CL 56 CLP, CO 57 COP,
  AU 61 AUD, NZ 64 NZD, SG 65 SGD, MY 60 MYR, ID 62 IDR, TH 66 THB, VN 84 VND, PH 63 PHP MDY DMY, HK 852 HKD,
  CN 86 CNY YMD, JP 81 JPY YMD, KR 82 KRW YMD, TW 886 TWD YMD, IN 91 INR, PK 92 PKR, LK 94 LKR, NP 977 NPR,
  AE 971 AED, SA 966 SAR, IL 972 ILS, KW 965 KWD, BH 973 BHD, OM 968 OMR, JO 962 JOD, TN 216 TND,
  ZA 27 ZAR YMD DMY, NG 234 NGN`;

export const REGIONS: readonly Region[] = TABLE.split(",").map((row) => {
  const [code, dial, currency, ...orders] = row.trim().split(" ");
  return { code: code!, dial: dial!, currency: currency!, orders: orders.length > 0 ? (orders as Order[]) : ["DMY"] };
});

export const regionOf = (code: string | undefined): Region | undefined =>
  REGIONS.find((region) => region.code === code);

/** Each state with the first digits of its ZIP codes, which tell "ID 83702" from "Merchant ID 40211". */
const STATES = `
  AL Alabama 3[56], AK Alaska 99, AZ Arizona 8[56], AR Arkansas 7[12], CA California 9[0-6], CO Colorado 8[01],
  CT Connecticut 06, DE Delaware 19, DC Columbia 20, FL Florida 3[2-4], GA Georgia 3[019], HI Hawaii 96, ID Idaho 83,
  IL Illinois 6[0-2], IN Indiana 4[67], IA Iowa 5[0-2], KS Kansas 6[67], KY Kentucky 4[0-2], LA Louisiana 7[01],
  ME Maine 0[34], MD Maryland 2[01], MA Massachusetts 0[12], MI Michigan 4[89], MN Minnesota 5[56],
  MS Mississippi 3[89], MO Missouri 6[3-5], MT Montana 59, NE Nebraska 6[89], NV Nevada 8[89], NH Hampshire 03,
  NJ Jersey 0[78], NM New.Mexico 8[78], NY York 1[0-4], NC Carolina 2[78], ND Dakota 58, OH Ohio 4[3-5],
  OK Oklahoma 7[34], OR Oregon 97, PA Pennsylvania 1[5-9], PR Rico 00, RI Rhode.Island 02, SC Carolina 29,
  SD Dakota 57, TN Tennessee 3[78], TX Texas 7[5-9], UT Utah 84, VT Vermont 05, VA Virginia 2[0-4],
  WA Washington 9[89], WV Virginia 2[4-6], WI Wisconsin 5[34], WY Wyoming 8[23]`
  .split(",")
  .map((row) => row.trim().split(" "));

const stateAndZip = ([code, name, zip]: string[]) =>
  String.raw`(?:${[...code!].join(String.raw`\.? ?`)}|${name})[.,]{0,2}\s?${zip}\d{3}`;

/** "Springfield, IL 62704" in any case; or, after a town and a comma, a state's code with any five digits; or military mail. */
export const US_ADDRESS: readonly RegExp[] = [
  new RegExp(String.raw`\b(?:${STATES.map(stateAndZip).join("|")})\b`, "gi"),
  new RegExp(String.raw`(?<=[a-z],\s)(?:${STATES.map(([code]) => code).join("|")})(?<!DE|ID|IN)\s\d{5}\b`, "g"),
  /\b[ADF]PO,?\sA[AEP]\s\d{5}\b/g,
];
