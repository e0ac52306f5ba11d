import assert from "node:assert/strict";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, it } from "node:test";
import { stringify } from "yaml";
import { ensureOcrModels } from "../../src/models/ocr.ts";
import { loadModels } from "../../src/ocr/models.ts";
import { readImage } from "../../src/readers/image.ts";
import { options, pictureOf, rowsOf } from "./fixtures.ts";

const scratch = await mkdtemp(join(tmpdir(), "laytext-ocr-"));
after(() => rm(scratch, { recursive: true }));

const source = await ensureOcrModels();
const dictionary = (await loadModels(source, 1)).recognizer.classes.slice(1, -1);
const picture = await pictureOf("No. 1 ~ 16.25");

/** The installed models in their makers' layout, where only the YAML file has the dictionary. */
async function makersLayout(name: string, entries: readonly string[]): Promise<string> {
  const files = await readdir(source, { recursive: true });
  for (const role of ["det", "rec"]) {
    const model = await readFile(join(source, files.find((file) => file.includes(role) && file.endsWith(".onnx"))!));
    if (model.includes("character")) model.write("x", model.lastIndexOf("character"));
    await mkdir(join(scratch, name, role), { recursive: true });
    await writeFile(join(scratch, name, role, "inference.onnx"), model);
  }
  const config = stringify({ PostProcess: { character_dict: entries } }, { schema: "failsafe" });
  await writeFile(join(scratch, name, "rec", "inference.yml"), config);
  return join(scratch, name);
}

it("reads with the makers' layout", async () => {
  const { pages } = await readImage(picture, options({ ocrDir: await makersLayout("sound", dictionary) }));
  assert.match(rowsOf(pages[0]!)[0]!, /^No\. ?1 ?~ ?16\.25$/);
});

it("refuses another model's dictionary, a damaged model and a folder without models", async () => {
  const ocrDir = await makersLayout("mixed", dictionary.slice(0, 99));
  await assert.rejects(readImage(picture, options({ ocrDir })), { code: "MODEL_INVALID", message: /dictionary/ });
  await writeFile(join(ocrDir, "rec", "inference.onnx"), "not a model");
  await assert.rejects(readImage(picture, options({ ocrDir })), { code: "MODEL_INVALID" });
  await assert.rejects(readImage(picture, options({ ocrDir: scratch })), { code: "OCR_UNAVAILABLE" });
});

it("uses a release of ONNX Runtime that runs no script when it is installed", () => {
  const { scripts } = createRequire(import.meta.url)("onnxruntime-node/package.json");
  assert.deepEqual(
    Object.keys(scripts).filter((name) => name.endsWith("install")),
    [],
  );
});
