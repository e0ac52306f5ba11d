import { containsCentre } from "../../../../src/document/geometry.ts";
import type { Segment } from "../../../../src/document/types.ts";
import type { Random } from "../../../../src/training/random.ts";
import type { Sample } from "../../../../src/training/sample.ts";
import { level, Sheet } from "../sheet.ts";
import { repliesOf } from "./rewrite.ts";

const LOOK_ALIKES = ["O0", "oa", "lI", "i1", "S5", "B8", "ec", "nh", "tf", "EF", "uv", "GC", ":;", ".,"];

/** The words that a reply may be copied from. */
function copiedWords(sample: Sample): Set<Segment> {
  const replies = repliesOf(sample);
  const boxes = replies.flatMap((reply) => reply.boxes ?? []);
  const anywhere = replies.flatMap((reply) => (reply.boxes ? [] : reply.text.split(" ")));
  return new Set(
    sample.page.segments.filter(
      ({ text, box }) => anywhere.some((word) => text.includes(word)) || boxes.some((at) => containsCentre(at, box)),
    ),
  );
}

function misspelt(word: string, random: Random): string {
  const letters = [...word];
  const at = random.int(0, letters.length - 1);
  const pair = LOOK_ALIKES.find((candidate) => candidate.includes(letters[at]!));
  return letters.with(at, pair?.replace(letters[at]!, "") ?? "").join("");
}

/** Misreads a character in a few words, as an OCR engine does. Replies and numbers are spared. */
export function misread(sample: Sample, random: Random): Sample {
  const [spared, rate] = [copiedWords(sample), random.float(0.02, 0.1)];
  const segments = sample.page.segments.map((word) =>
    /^\D{4,}$/.test(word.text) && !spared.has(word) && random.chance(rate)
      ? { ...word, text: misspelt(word.text, random) }
      : word,
  );
  return { ...sample, page: { ...sample.page, segments } };
}

/** Leaves out some of the rows that hold neither a reply nor its label. */
export function dropRows(sample: Sample, random: Random): Sample {
  const labels = repliesOf(sample).flatMap(({ label }) => (label ? [label] : []));
  const needed = [...labels, ...[...copiedWords(sample)].map(({ box }) => box)];
  if (needed.length === 0) return sample;
  const rate = random.float(0.05, 0.3);
  const rows = new Sheet(sample.page).rows.filter(
    (row) => !random.chance(rate) || row.some(({ box }) => needed.some((at) => level(at, box))),
  );
  return { ...sample, page: { ...sample.page, segments: rows.flat() } };
}
