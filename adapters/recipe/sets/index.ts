import type { Page } from "../../../src/document/types.ts";
import type { LabelledDocument } from "../../../src/eval/dataset.ts";
import type { Random } from "../../../src/training/random.ts";
import type { Sample } from "../../../src/training/sample.ts";
import { augment } from "./augment/index.ts";
import { namesOf } from "./augment/names.ts";
import { cordR } from "./cord-r.ts";
import { deepform } from "./deepform.ts";
import { financialVqa } from "./financial-vqa.ts";
import { naf } from "./naf.ts";
import { sparrow } from "./sparrow.ts";
import { byMerchant, type Part, readPart } from "./splits.ts";
import { squad } from "./squad.ts";
import { srd } from "./srd.ts";
import { sroie } from "./sroie.ts";
import { tatQa } from "./tat-qa.ts";
import { wtq } from "./wtq.ts";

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

/** Opens a set. Gives one pass over it, in random order, with wordings, crops and augmentations drawn as it goes. */
async function openSet(name: SetName, dataDir: string, part: Part): Promise<(random: Random) => Generator<Sample>> {
  const all = await readPart(dataDir, name, part);
  const teach: Teacher = SETS[name];
  const latitude = { numbers: !FIXED_NUMBERS.includes(name), dropRows: LABELLED.includes(name) };
  return function* (random) {
    const documents =
      name === "sroie"
        ? [...byMerchant(all).values()].flatMap((group) => random.sample(group, MOST_PER_MERCHANT))
        : all;
    for (const document of random.shuffled(documents)) {
      for (const { page, lessons } of teach(document, random, all)) {
        const sample = { page: unlabelled(page), lessons: random.shuffled(lessons) };
        yield part === "train" ? augment(sample, namesOf(all), latitude, random) : sample;
      }
    }
  };
}

/** The pages of a public set with their lessons. Only sroie, srd, cord-r and deepform have a "tune" part. */
export async function loadSet(name: SetName, dataDir: string, part: Part, random: Random): Promise<Sample[]> {
  return [...(await openSet(name, dataDir, part))(random)];
}

/** Draws from pass after pass over a set's "train" part. */
export async function endlessSet(name: SetName, dataDir: string): Promise<(random: Random) => Sample> {
  const pass = await openSet(name, dataDir, "train");
  let current: Iterator<Sample> = [].values();
  return (random) => {
    const next = current.next();
    if (!next.done) return next.value;
    current = pass(random);
    return current.next().value;
  };
}

function unlabelled({ width, height, segments }: Page): Page {
  return { width, height, segments: segments.map(({ text, box, words }) => ({ text, box, ...(words && { words }) })) };
}
