import { distinct, plain } from "./text.ts";

const HALF = String.raw`(?<half> ?[ap](?:\.? ?m\b\.?)|[ap]\b)`;
// After minutes alone a dash opens a range, as in "09:00-11:00".
const ZONE = String.raw`(?<zone>(?: ?(?:utc|gmt)[+-]| ?\+|(?<=:\d\d:\d\d(?:\.\d+)?) ?-)(?:0\d|1[0-4]):?[034][05](?![\d:])|z\b| ?(?:utc|gmt)\b(?! ?[+-]))`;
const CLOCK = String.raw`(?<![\d:])(?<hour>\d\d?)(?:: ?| :)(?<minute>\d\d)(?:: ?(?<second>\d\d)(?:\.\d+)?)?(?![\d:])`;

/** Ways to print a time, the surest first. */
const FORMS = [
  `${CLOCK}${HALF}?${ZONE}?`,
  String.raw`(?<!\d)(?<hour>\d\d?) ?[h時时시] ?(?<minute>\d\d?(?=[分분])|\d\d)?(?![\da-z])`,
  String.raw`(?<![\d.,/:-])(?<hour>\d\d?)\.(?<minute>\d\d)(?:\.(?<second>\d\d))?(?![\d/-]|\.\d)${HALF}?`,
  String.raw`(?<![\d.,/:-])(?<hour>\d\d?)(?:${HALF}| ?(?:uhr|uur)\b)`,
].map((form) => new RegExp(form, "gi"));

export const withoutClock = (text: string): string => text.replace(FORMS[0]!, " ");

/** Every time in a printed text, as `HH:MM`, with seconds and an offset only where they are printed. */
export function readTime(printed: string): string[] {
  const text = plain(printed);
  const matches = FORMS.map((form) => [...text.matchAll(form)]).find((found) => found.length > 0) ?? [];
  const leadingHalf = /午後|下午|오후|^PM \d/.test(text) ? "p" : /午前|上午|오전|^AM \d/.test(text) ? "a" : undefined;
  return distinct(matches.flatMap(({ groups }) => isoTime({ ...groups, half: groups?.half ?? leadingHalf })));
}

function isoTime({ hour, minute = "0", second, half, zone }: Record<string, string | undefined>): string[] {
  const printedHour = Number(hour);
  const afternoon = /p/i.test(half ?? "");
  if (printedHour > 23 || Number(minute) > 59 || Number(second) > 59) return [];
  if (half && !afternoon && printedHour > 12) return [];
  const hours = half ? (printedHour % 12) + (afternoon ? 12 : 0) : printedHour;
  const clock = [String(hours), minute, ...(second ? [second] : [])].map((part) => part.padStart(2, "0")).join(":");
  const offset = zone && (/([+-]\d\d):?(\d\d)/.exec(zone)?.slice(1).join(":") ?? "Z");
  return [clock + (offset ?? "")];
}

/** The ISO spellings of a time, or of a date and time, the most faithful first. None makes up an offset. */
export function spellings(iso: string): string[] {
  const [, start, second = "", offset = ""] = /^(.*?\d\d:\d\d)(:\d\d)?(.*)$/.exec(iso)!;
  const clocks = [start + second, start + (second ? "" : ":00")];
  const inUtc = offset && iso.includes("T") ? [new Date(iso).toISOString().replace(".000", "")] : [];
  return [...clocks.map((clock) => clock + offset), ...inUtc, ...clocks];
}
