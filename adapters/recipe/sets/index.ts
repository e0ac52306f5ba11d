import type { Page } from "../../../src/document/types.js";
import type { LabelledDocument } from "../../../src/eval/dataset.js";
import type { Random } from "../../../src/training/random.js";
import type { Sample } from "../../../src/training/sample.js";
import { augment } from "./augment/index.js";
import { namesOf } from "./augment/names.js";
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

/** Sets whose replies are found by their labels alone. */
const LABELLED: readonly SetName[] = ["sroie", "deepform", "naf"];
/** Sets whose questions compare numbers or paraphrase them. */
const FIXED_NUMBERS: readonly SetName[] = ["wtq", "financial-vqa"];

/** A few chains make up much of SROIE, and their receipts teach the same thing. Each pass draws others of them. */
const MOST_PER_MERCHANT = 8;

const parsed = new Map<string, Promise<readonly LabelledDocument[]>>();

function documentsOf(name: SetName, dataDir: string, part: Part): Promise<readonly LabelledDocument[]> {
  const key = JSON.stringify([name, dataDir, part]);
  if (!parsed.has(key)) parsed.set(key, readPart(dataDir, name, part));
  return parsed.get(key)!;
}

/**
 * The pages of a public set with their lessons, shuffled. Each call draws wordings and crops anew, and augments the
 * "train" part anew. Only sroie, srd, cord-r and deepform have a "tune" part.
 */
export async function loadSet(name: SetName, dataDir: string, part: Part, random: Random): Promise<Sample[]> {
  const all = await documentsOf(name, dataDir, part);
  const documents =
    name === "sroie" ? [...byMerchant(all).values()].flatMap((group) => random.sample(group, MOST_PER_MERCHANT)) : all;
  const teach: Teacher = SETS[name];
  const latitude = { numbers: !FIXED_NUMBERS.includes(name), dropRows: LABELLED.includes(name) };
  return random
    .shuffled(documents.flatMap((document) => teach(document, random, all)))
    .map(({ page, lessons }) => ({ page: unlabelled(page), lessons: random.shuffled(lessons) }))
    .map((sample) => (part === "train" ? augment(sample, namesOf(all), latitude, random) : sample));
}

function unlabelled({ width, height, segments }: Page): Page {
  return { width, height, segments: segments.map(({ text, box, words }) => ({ text, box, ...(words && { words }) })) };
}
