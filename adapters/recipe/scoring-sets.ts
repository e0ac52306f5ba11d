import { mkdir, mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import type { LabelledDocument } from "../../src/eval/dataset.ts";
import { Random } from "../../src/training/random.ts";
import { generateSample } from "../../src/training/synthetic/index.ts";
import { readPart, readSplit } from "./sets/splits.ts";
import { absentKeysView, cordRView, cordView, funsdView } from "./sets/views.ts";
import { RESERVED_WORDINGS, TUNING_WORDINGS } from "./sets/wordings.ts";

/** A page in the layouts and wordings that training never sees, with its single questions. */
function generatedView(seed: number): LabelledDocument {
  const { page, lessons, kind } = generateSample(seed, { heldOut: true });
  const questions = lessons.flatMap((lesson) => {
    if (lesson.kind !== "value" || lesson.history) return [];
    const { question, reply } = lesson;
    return [{ question, answers: reply ? ["text" in reply ? reply.text : reply.formed] : [] }];
  });
  return { id: String(seed), layout: kind, pages: [structuredClone(page) as LabelledDocument["pages"][0]], questions };
}

const KINDS = { sroie: "receipt", cord: "receipt", "vendor-invoices": "invoice", zugferd: "invoice", funsd: "form" };

/** Up to 30 test documents of each of those sets, with their kind as their class. */
async function kindsView(data: string): Promise<LabelledDocument[]> {
  const documents: LabelledDocument[] = [];
  for (const [set, kind] of Object.entries(KINDS)) {
    const all = (await readSplit(data, set, "test")).filter(({ layout }) => !layout?.startsWith("listing-"));
    documents.push(...new Random(1).sample(all, 30).map(({ id, pages }) => ({ id, pages, class: kind })));
  }
  return documents;
}

/** Writes the tuning sets, and the views of test splits that `evaluate` cannot score as they are. */
export async function writeScoringSets(data: string, out: string): Promise<void> {
  const write = (name: string, set: string, documents: readonly LabelledDocument[]): Promise<void> => {
    const moved = (path?: string) => path && relative(out, join(data, set, path));
    const lines = documents.map(({ file, pages, ...rest }) =>
      JSON.stringify({
        ...rest,
        file: moved(file),
        pages: pages.map((page) => ({ ...page, image: moved(page.image) })),
      }),
    );
    return writeFile(join(out, `${name}.jsonl`), `${lines.join("\n")}\n`);
  };
  await mkdir(out, { recursive: true });
  for (const set of ["sroie", "srd", "deepform"]) await write(`${set}-tune`, set, await readPart(data, set, "tune"));
  await write("cord-r-tune", "cord-r", (await readPart(data, "cord-r", "tune")).map(cordRView));
  await write(
    "generated-tune",
    "",
    Array.from({ length: 200 }, (_, seed) => generatedView(seed)),
  );
  await write("funsd-watch", "funsd", (await readSplit(data, "funsd", "train")).map(funsdView));
  await write("cord-test", "cord", (await readSplit(data, "cord", "test")).map(cordView));
  await write("kinds-test", "", await kindsView(data));
  await write("funsd-qa-absent", "funsd-qa", absentKeysView(await readSplit(data, "funsd-qa", "test"), new Random(1)));
  await writeFile(join(out, "sroie-test-wordings.json"), `${JSON.stringify(RESERVED_WORDINGS, null, 2)}\n`);
  await writeFile(join(out, "sroie-tune-wordings.json"), `${JSON.stringify(TUNING_WORDINGS, null, 2)}\n`);
}

/** Runs `work` with those sets in a folder that is removed afterwards. */
export async function withScoringSets<T>(data: string, work: (folder: string) => Promise<T>): Promise<T> {
  await using folder = await mkdtempDisposable(join(tmpdir(), "laytext-sets-"));
  await writeScoringSets(data, folder.path);
  return await work(folder.path);
}
