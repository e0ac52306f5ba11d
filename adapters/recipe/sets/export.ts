import { mkdir, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import type { LabelledDocument } from "../../../src/eval/dataset.js";
import { Random } from "../../../src/training/random.js";
import { readPart, readSplit } from "./splits.js";
import { absentKeysView, cordRView, cordView } from "./views.js";
import { RESERVED_WORDINGS, TUNING_WORDINGS } from "./wordings.js";

const [data, out] = process.argv.slice(2);
if (!data || !out) {
  console.error("Writes the tuning sets and the report views for `laytext eval`.\nUsage: export.ts DATA OUT");
  process.exit(2);
}

const write = async (name: string, set: string, documents: readonly LabelledDocument[]): Promise<void> => {
  const moved = (path?: string) => path && relative(out, join(data, set, path));
  const lines = documents.map(({ file, pages, ...rest }) =>
    JSON.stringify({ ...rest, file: moved(file), pages: pages.map((page) => ({ ...page, image: moved(page.image) })) }),
  );
  await writeFile(join(out, `${name}.jsonl`), `${lines.join("\n")}\n`);
  console.log(`${name}.jsonl: ${lines.length} documents`);
};

await mkdir(out, { recursive: true });
for (const set of ["sroie", "srd", "deepform"]) await write(`${set}-tune`, set, await readPart(data, set, "tune"));
await write("cord-r-tune", "cord-r", (await readPart(data, "cord-r", "tune")).map(cordRView));
await write("cord-test", "cord", (await readSplit(data, "cord", "test")).map(cordView));
await write("funsd-qa-absent", "funsd-qa", absentKeysView(await readSplit(data, "funsd-qa", "test"), new Random(1)));
await writeFile(join(out, "sroie-test-wordings.json"), `${JSON.stringify(RESERVED_WORDINGS, null, 2)}\n`);
await writeFile(join(out, "sroie-tune-wordings.json"), `${JSON.stringify(TUNING_WORDINGS, null, 2)}\n`);
