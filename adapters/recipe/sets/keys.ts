import { enclose } from "../../../src/document/geometry.ts";
import type { Segment } from "../../../src/document/types.ts";
import { fieldQuestion } from "../../../src/prompt/query.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Copied, Lesson } from "../../../src/training/sample.ts";
import { copied, oneOf, valueLesson } from "./lessons.ts";
import { bare, level, type Sheet } from "./sheet.ts";

/** A printed key and its value, which is `null` where its space is blank. */
export type Pair = Readonly<{ key: string; reply: Copied | null }>;

const QUOTING =
  'What is given for "@"?|What is the value of "@"?|What does the "@" field say?|What is filled in for \'@\'?|Extract the value for the key "@".|What is entered as "@" on this page?';
const SPOKEN =
  "What is the @?|What is the @?|What is the @?|What's the @?|Find the @.|Give the @.|Extract the @.|@?|What is the @ mentioned in the document?|What is the @ given here?|What @ is stated?|Which @ is shown?|What is listed as the @?|Please read out the @.|I need the @.";

/** Asks for the value of a printed key: quoting it, as a schema's field, or in a sentence. */
export function keyLesson({ key: printed, reply }: Pair, random: Random): Lesson {
  const key = printed.replace(/^\((.*?)\.?\)\.?$/, "$1").replace(/[\s:.,]+$/, "");
  const fill = (templates: string, name: string) => valueLesson(oneOf(templates, random).split("@").join(name), reply);
  const style = random.float();
  if (style < 0.3) return fill('What is the "@" in the document?', random.pick([printed, key, key, key.toLowerCase()]));
  if (style < 0.42) return fill(QUOTING, key);
  const spelt = random.chance(0.6) ? key.replace(/ ?#| no$/i, " number").trim() : key;
  if (style < 0.7) return valueLesson(fieldQuestion([spelt.replace(/[^\p{L}\d\s#%]/gu, " ")]), reply);
  return fill(SPOKEN, random.chance(0.65) ? spelt.toLowerCase() : spelt);
}

/** Null lessons for up to `count` keys of other pages, whose longest word is not on this one even abbreviated. */
export function absentKeyLessons(sheet: Sheet, keys: readonly string[], count: number, random: Random): Lesson[] {
  if (keys.length === 0) return [];
  const stems = new Set(sheet.text.toLowerCase().match(/(?<![a-z])[a-z]{3}/g));
  const lacks = (key: string): boolean => {
    const [longest] = (key.toLowerCase().match(/[a-z]{3,}/g) ?? []).sort((a, b) => b.length - a.length);
    return !!longest && !stems.has(longest.slice(0, 3)) && !bare(sheet.text).includes(bare(key));
  };
  const drawn = new Set(Array.from({ length: 4 * count }, () => random.pick(keys)));
  return [...drawn]
    .filter(lacks)
    .slice(0, count)
    .map((key) => keyLesson({ key, reply: null }, random));
}

const KEY = /[a-z][a-z ./#()&'-]{1,30}?/i.source;
const WITH_COLON = new RegExp(
  `^(${KEY}) ?: ?(?:RM ?(?=\\d))?(\\w[^:]{0,40}|[\\d/ -]*\\d:\\d\\d(?::\\d\\d)?(?: ?[ap]m)?)$`,
  "di",
);
const WITH_AMOUNT = new RegExp(`^(${KEY}(?:@? ?\\d%[a-z ()]*)?) (?:RM ?|\\$ ?)?(-?\\d[\\d,]*\\.\\d\\d)$`, "di");
const NAMES_AN_AMOUNT = /total|gst|tax|round|cash|change|disc|paid|amount|visa|master|card|sav|tender|balance/i;

/** A receipt's keys that are printed once, each before a colon and its value or before the row's one amount. */
export function inlinePairs(sheet: Sheet): Pair[] {
  return sheet.rows.flatMap(clausesOf).flatMap((segments) => {
    if (!level(segments[0]!.box, segments.at(-1)!.box)) return [];
    const clause = sheet.with(segments);
    const match =
      WITH_COLON.exec(clause.text) ?? (NAMES_AN_AMOUNT.test(clause.text) ? WITH_AMOUNT.exec(clause.text) : null);
    if (!match || bare(match[1]!).length < 3 || sheet.exactly(match[1]!).length !== 1) return [];
    const [key, value] = [1, 2].map((group) => clause.span(...match.indices![group]!));
    if ([key!, value!].some(({ text }) => text.includes("(") !== text.includes(")"))) return [];
    if (/\bfax\b|[,&]$/i.test(value!.text) || /^(https?|note|remarks?)$/i.test(key!.text)) return [];
    return [{ key: key!.text, reply: { ...copied(value!), label: enclose(key!.boxes) } }];
  });
}

/** Parts a row where a new key begins. */
function clausesOf(row: readonly Segment[]): Segment[][] {
  const clauses: Segment[][] = [];
  for (const segment of row) {
    const open = clauses.at(-1);
    const isValue = !/^[a-z][^:]*:/i.test(segment.text) && open?.length === 1 && !/:\s*\S/.test(open[0]!.text);
    if (open && (isValue || open.at(-1)!.text === ":")) open.push(segment);
    else if (open && /^[\d$-]/.test(segment.text)) open.push(segment);
    else clauses.push([segment]);
  }
  return clauses.filter((clause) => clause.filter(({ text }) => text !== ":").length <= 2);
}

/** The copied values that have a label, each with that label as its key where the sheet prints it once. */
export function labelledPairs(sheet: Sheet, values: readonly (Copied | undefined)[]): Pair[] {
  return values.flatMap((reply) => {
    const key = reply?.label && sheet.textIn(reply.label);
    return key && sheet.exactly(key).length === 1 ? [{ key, reply }] : [];
  });
}
