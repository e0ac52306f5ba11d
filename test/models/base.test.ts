import assert from "node:assert/strict";
import { copyFileSync, readFileSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { resolveBase, resolveCheckpoint } from "../../src/models/base.ts";
import { fingerprint } from "../../src/models/fingerprint.ts";
import { writeGguf } from "../../src/models/gguf.ts";
import { scratchFolders, writeCheckpoint } from "./support.ts";

const folder = scratchFolders();
process.env.LAYTEXT_CACHE_DIR = folder();

async function converted() {
  const source = join(folder(), "tiny");
  await writeCheckpoint(source);
  return { source, ...(await resolveBase(source)) };
}

test("a checkpoint is converted once, and again when it changes or its copy is cut short", async () => {
  const { source, path, name } = await converted();
  assert.ok(path.startsWith(process.env.LAYTEXT_CACHE_DIR!));
  assert.deepEqual(await resolveBase(source, { onProgress: () => assert.fail("converted again") }), { path, name });
  const whole = readFileSync(path);
  truncateSync(path, whole.length - 100);
  assert.deepEqual(readFileSync((await resolveBase(source)).path), whole);
  await writeCheckpoint(source, { seed: 1 });
  utimesSync(join(source, "model.safetensors"), 1, 1);
  assert.notEqual(await fingerprint((await resolveBase(source)).path), await fingerprint(path));
});

test("a GGUF file, or a folder that holds one, is used where it lies", async () => {
  const { source, path } = await converted();
  assert.equal((await resolveBase(path)).path, path);
  const out = folder();
  copyFileSync(path, join(out, "model.gguf"));
  assert.equal((await resolveBase(out)).path, join(out, "model.gguf"));
  assert.equal(await resolveCheckpoint(source), source);
  await assert.rejects(resolveCheckpoint(path), { code: "MODEL_INVALID", message: /checkpoint folder/ });
});

test("an unknown name lists the known ones, and an adapter is not taken for a model", async () => {
  await assert.rejects(resolveBase("maker/unknown"), { code: "MODEL_NOT_FOUND", message: /SmolLM2-135M-Instruct/ });
  await assert.rejects(resolveBase(folder()), { code: "MODEL_NOT_FOUND" });
  const path = join(folder(), "adapter.gguf");
  await writeGguf(path, { "general.type": "adapter" }, []);
  await assert.rejects(resolveBase(path), { code: "MODEL_INVALID", message: /an adapter, not a model/ });
});
