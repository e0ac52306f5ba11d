import type { Page } from "../../../src/document/types.js";
import type { LabelledDocument } from "../../../src/eval/dataset.js";
import type { Random } from "../../../src/training/random.js";
import type { Sample } from "../../../src/training/sample.js";
import { cordR } from "./cord-r.js";
import { deepform } from "./deepform.js";
import { financialVqa } from "./financial-vqa.js";
import { naf } from "./naf.js";
import { sparrow } from "./sparrow.js";
import { byMerchant, type Part, readPart } from "./splits.js";
import { squad } from "./squad.js";
import { srd } from "./srd.js";
import { sroie } from "./sroie.js";
import { tatQa } from "./tat-qa.js";
import { wtq } from "./wtq.js";

type Teacher = (document: LabelledDocument, random: Random, all: readonly LabelledDocument[]) => Sample[];

const SETS = {
  sroie,
  "cord-r": cordR,
  srd,
  sparrow,
  deepform,
  naf,
  squad,
  "tat-qa": tatQa,
  wtq,
  "financial-vqa": financialVqa,
} satisfies Record<string, Teacher>;

export type SetName = keyof typeof SETS;
export const SET_NAMES = Object.keys(SETS) as SetName[];

/** A few chains make up much of SROIE, and their receipts teach the same thing. */
const MOST_PER_MERCHANT = 12;

/**
 * The pages of a public set with their lessons, shuffled. Each call draws wordings and crops anew.
 * Only sroie, srd, cord-r and deepform have a "tune" part.
 */
export async function loadSet(name: SetName, dataDir: string, part: Part, random: Random): Promise<Sample[]> {
  let documents = await readPart(dataDir, name, part);
  if (name === "sroie") {
    documents = [...byMerchant(documents).values()].flatMap((group) => random.sample(group, MOST_PER_MERCHANT));
  }
  const teach: Teacher = SETS[name];
  const samples = documents.flatMap((document) => teach(document, random, documents));
  return random
    .shuffled(samples)
    .map(({ page, lessons }) => ({ page: unlabelled(page), lessons: random.shuffled(lessons) }));
}

function unlabelled({ width, height, segments }: Page): Page {
  return { width, height, segments: segments.map(({ text, box, words }) => ({ text, box, ...(words && { words }) })) };
}
