import { height } from "../../../src/document/geometry.ts";
import type { Segment } from "../../../src/document/types.ts";
import type { LabelledDocument } from "../../../src/eval/dataset.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Sample } from "../../../src/training/sample.ts";
import { absentKeyLessons, keyLesson } from "./keys.ts";
import { classLessons } from "./lessons.ts";
import { once } from "./once.ts";
import { bare, LONGEST, level, Sheet, wordsOf } from "./sheet.ts";

const CLEAN_KEY = /^\(?[A-Z][A-Za-z]{1,}[.,]?( [A-Za-z'.,]{1,}){0,7}[.:,]?\)?$/;
const CLEAN_VALUE = /^[A-Za-z\d$][\w .,'"/&#$-]{0,50}$/;
/** Bits of running text, and titles under signatures, which the links pair with whatever is near. */
const NO_KEY =
  /(?<!^(port|state|county|district|city|town) of)(?<= (of|at|on|by|to|in|the|is|and|this|for))\W?$|^.{0,2}\W*$|^(respectfully|very|yours)/i;

const follows = (key: Segment, value: Segment): boolean =>
  level(key.box, value.box) && Math.abs(value.box[0] - key.box[2]) < 4 * height(key.box);

/** Keys printed once with exactly one value, where both were transcribed cleanly. */
const pairsOf = once(({ pages, links = [] }: LabelledDocument) => {
  const { segments } = pages[0]!;
  const byId = new Map(segments.map((segment) => [segment.id, segment]));
  const filled = links
    .map((link) => link.map((id) => byId.get(id)))
    .filter(([key, value]) => key?.label === "text" && value?.label === "field") as [Segment, Segment][];
  return filled.flatMap(([key, value]) => {
    if (!CLEAN_KEY.test(key.text) || NO_KEY.test(key.text) || !CLEAN_VALUE.test(value.text)) return [];
    if (/^x$/i.test(value.text) || filled.filter(([other]) => other === key).length > 1) return [];
    const shared = filled.filter(([, other]) => other === value).length > 1;
    if (shared && !/^\(.*\)$|:$/.test(key.text) && !follows(key, value)) return [];
    if (segments.filter(({ text }) => bare(text) === bare(key.text)).length > 1) return [];
    const words = wordsOf(value);
    const reply = { text: words.map(({ text }) => text).join(" "), boxes: words.map(({ box }) => box), label: key.box };
    return [{ key: key.text, reply }];
  });
});

/** The keys of several forms, which are unlikely to be slips of transcription. */
const commonKeys = once((forms: readonly LabelledDocument[]): string[] => {
  const keys = forms.flatMap(pairsOf).map(({ key }) => key);
  return [...new Set(keys.filter((key, index) => keys.indexOf(key) < index))];
});

const legibleOf = once(({ pages }: LabelledDocument): Sheet => {
  const page = pages[0]!;
  return new Sheet({ ...page, segments: page.segments.filter(({ text }) => /^[ -~]{1,120}$/.test(text)) });
});

/** A form with many pairs whole, and one with few around those. */
export function naf(form: LabelledDocument, random: Random, all: readonly LabelledDocument[]): Sample[] {
  const pairs = random.sample(pairsOf(form), 14);
  if (pairs.length < 2) return [];
  const sheet = legibleOf(form).crop(
    pairs.map(({ reply }) => [reply.label, ...reply.boxes]),
    Math.min(LONGEST, random.int(50, 140) * pairs.length),
  );
  const lessons = pairs.filter(({ reply }) => sheet.holds(reply)).map((pair) => keyLesson(pair, random));
  if (lessons.length < 2) return [];
  lessons.push(...absentKeyLessons(sheet, commonKeys(all), random.int(0, lessons.length > 4 ? 2 : 1), random));
  return [{ page: sheet.page, lessons: [...lessons, ...classLessons("form", ["receipt", "invoice"], random, 0.2)] }];
}
