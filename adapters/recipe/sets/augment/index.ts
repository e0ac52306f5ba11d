import type { Random } from "../../../../src/training/random.ts";
import type { Sample } from "../../../../src/training/sample.ts";
import { wordsOf } from "../sheet.ts";
import type { Names } from "./names.ts";
import { withTexts } from "./rewrite.ts";
import { substitute } from "./substitute.ts";
import { warp } from "./warp.ts";
import { dropRows, misread } from "./wear.ts";

/** What may be done to a set's pages without making its lessons wrong. */
export type Latitude = Readonly<{
  /** False where questions compare numbers, or speak of them in other words than the page. */
  numbers: boolean;
  /** False where a reply rests on rows other than its own and its label's. */
  dropRows: boolean;
}>;

/** A sample as it might also have been printed and read, so that no answer can be known by heart. */
export function augment({ page, lessons }: Sample, names: Names, latitude: Latitude, random: Random): Sample {
  const segments = page.segments.flatMap(wordsOf);
  let sample: Sample = { page: { width: page.width, height: page.height, segments }, lessons };
  if (latitude.dropRows && random.chance(0.3)) sample = dropRows(sample, random);
  if (random.chance(0.8)) sample = substitute(sample, names, latitude.numbers, random);
  if (random.chance(0.25)) sample = misread(sample, random);
  if (random.chance(0.08)) sample = withTexts(sample, (text) => text.toUpperCase());
  else if (random.chance(0.06)) sample = withTexts(sample, (text) => text.toLowerCase());
  return random.chance(0.85) ? warp(sample, random) : sample;
}
