import { createHash } from "node:crypto";
import { join } from "node:path";
import { type LabelledDocument, readDataset } from "../../../src/eval/dataset.ts";
import { bare } from "./sheet.ts";

export type Part = "train" | "tune";

/** Documents that repeat a document of a test split. */
const TWINS: Readonly<Record<string, readonly string[]>> = {
  sroie: [
    ...["X51006329399", "X51006332575", "X51006328913", "X51007135247"],
    ...["X51006008095", "X51005453729", "X51005568881", "X51008099081"],
  ],
  "cord-r": ["train_0133", "train_0785", "train_0797", "train_0672", "train_0107", "valid_0059"],
  wtq: ["203-78"],
};

export async function readSplit(dataDir: string, set: string, split: string): Promise<LabelledDocument[]> {
  const documents: LabelledDocument[] = [];
  for await (const document of readDataset(join(dataDir, set, `${split}.jsonl.gz`))) {
    if (!TWINS[set]?.includes(document.id)) documents.push(document);
  }
  return documents;
}

/** The documents of a set that a released adapter may train on, or those that it is tuned on. */
export async function readPart(dataDir: string, set: string, part: Part): Promise<LabelledDocument[]> {
  const read = (split: string) => readSplit(dataDir, set, split);
  if (set === "sroie" || set === "srd") return splitByMerchant(await read("train"))[part];
  if (part === "tune") return set === "cord-r" || set === "deepform" ? read("validation") : [];
  if (set === "cord-r") return without(await read("train"), await read("validation"));
  if (set === "deepform") return [...(await read("train")), ...(await read("extra"))];
  if (set === "docbank") return read("sample");
  return read(set === "tat-qa" ? "validation" : "train");
}

/** Groups receipts by the start of the merchant's name, which its branches and misspellings share. */
export function byMerchant(receipts: readonly LabelledDocument[]): Map<string, LabelledDocument[]> {
  return Map.groupBy(receipts, (receipt) => {
    const name = String(receipt.fields?.company ?? receipt.fields?.seller ?? receipt.id);
    return bare(name.replace(/^(restoran|restaurant|kedai|syarikat|perniagaan|the)\b/i, "")).slice(0, 5);
  });
}

/** Holds out 15% of the receipts, whatever the seed. No one merchant makes up more than a quarter of them. */
function splitByMerchant(receipts: readonly LabelledDocument[]): Record<Part, LabelledDocument[]> {
  const size = Math.round(0.15 * receipts.length);
  const hash = (key: string) => createHash("sha256").update(key).digest().readUInt32BE();
  const parts: Record<Part, LabelledDocument[]> = { train: [], tune: [] };
  for (const [, group] of [...byMerchant(receipts)].sort(([a], [b]) => hash(a) - hash(b))) {
    const fits = group.length <= size / 4 && parts.tune.length + group.length <= size;
    parts[fits ? "tune" : "train"].push(...group);
  }
  return parts;
}

function without(documents: LabelledDocument[], others: readonly LabelledDocument[]): LabelledDocument[] {
  const words = ({ pages }: LabelledDocument) =>
    String(pages[0]!.segments.flatMap((segment) => segment.text.split(" ")).sort());
  const taken = new Set(others.map(words));
  return documents.filter((document) => !taken.has(words(document)));
}
