// Teaches the default adapter a field of your own. Real use wants 50 documents or more, and the default epochs.
// node examples/fine-tune.ts NEW-FOLDER
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { load, train } from "laytext";

const folder = process.argv[2];
if (!folder) throw new Error("Name a folder for the documents and the run.");

/** Stands in for your PDFs and photos. */
function deliveryNote(n: number) {
  const lines = ["Delivery note", `Bay ${n + 1}`, `LT ${4100 + 37 * n}`, `Pallets ${n + 2}`];
  const segments = lines.map((text, row) => ({ text, box: [10, 30 * row, 10 + 10 * text.length, 30 * row + 20] }));
  return { pages: [{ width: 200, height: 120, segments }] };
}

const data = join(folder, "notes");
await mkdir(data, { recursive: true });
for (let n = 0; n < 8; n++) {
  await writeFile(join(data, `${n}.json`), JSON.stringify(deliveryNote(n)));
  await writeFile(join(data, `${n}.labels.json`), JSON.stringify({ batch: String(4100 + 37 * n) }));
}

const { adapter, before, after } = await train(data, { out: join(folder, "run"), epochs: 2, replay: 0 });
console.log("Right on held-out notes:", before?.overall.exact, "before,", after?.overall.exact, "after");

await using model = await load({ adapter });
console.log((await model.ask(deliveryNote(20), "batch")).text);
