// LayoutLMv3 and v2 at their base size, with random weights, beside transformers on FUNSD's training pages.
// LAYTEXT_REFERENCE_PYTHON=… node bench/layoutlm.ts DATA
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { readSplit } from "../adapters/recipe/sets/splits.ts";
import { convertEncoder } from "../src/encoders/export/index.ts";
import { Random } from "../src/training/random.ts";
import { compare, transformers } from "../test/families/support.ts";

const data = process.argv[2];
if (!data) throw new Error("Give the folder that holds the data sets.");
const forms = new Random(1).sample(await readSplit(data, "funsd", "train"), 5);
const pages = forms.map(({ pages: [page] }) => ({ ...page!, image: join(data, "funsd", page!.image!) }));
const [root, threads] = [mkdtempSync(join(tmpdir(), "laytext-")), availableParallelism()];

console.log("| Model | Windows | Inputs that differ | Logit error | Seconds a page | transformers |");
for (const version of ["v3", "v2"]) {
  const [folder, out] = [join(root, version), join(root, `${version}-converted`)];
  const model = { version, head: "TokenClassification", labels: [..."abcdefg"], folder };
  const [expected] = transformers([model], pages, { tiny: false, threads });
  await convertEncoder(folder, out);
  const { windows, differing, error, seconds } = await compare(out, undefined, pages, expected, threads);
  const times = [seconds, expected.seconds].map((total) => (total / pages.length).toFixed(2));
  console.log(`| ${[version, windows, differing.join() || "none", error.toExponential(1), ...times].join(" | ")} |`);
}
rmSync(root, { recursive: true });
