import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gguf } from "@huggingface/gguf";
import * as fc from "fast-check";
import { LaytextError } from "../../src/errors.ts";
import { bytesOf } from "../../src/models/files.ts";
import { type GgufTensor, readGgufHeader, writeGguf } from "../../src/models/gguf.ts";
import { noise, scratchFolders } from "./support.ts";

const folder = scratchFolders();
const tensor = (name: string, shape: number[]) =>
  ({ name, shape, type: "f32", data: noise(shape, name.length).values }) satisfies GgufTensor;
const METADATA = {
  "general.architecture": "llama",
  count: 7,
  rate: { float: 0.5 },
  flag: true,
  words: ["Straße", "", "€"],
  kinds: Int32Array.of(-1, 3),
  absent: undefined,
};

async function sample(): Promise<string> {
  const path = join(folder(), "sample.gguf");
  await writeGguf(path, METADATA, [tensor("first", [2, 3]), tensor("second", [8])]);
  return path;
}

test("Hugging Face's reader agrees with what is written", async () => {
  const path = await sample();
  const { metadata, tensorInfos, tensorDataOffset } = await gguf(path, { allowLocalFile: true });
  const { absent: _, ...written } = METADATA;
  assert.deepEqual(metadata, { version: 3, tensor_count: 2n, kv_count: 6n, ...written, rate: 0.5, kinds: [-1, 3] });
  assert.deepEqual(tensorInfos[0]!.shape, [3n, 2n]);
  assert.deepEqual(
    (await readGgufHeader(path)).tensors.map(({ offset }) => offset),
    tensorInfos.map(({ offset }) => Number(tensorDataOffset + offset)),
  );
});

test("any metadata and tensors are read back", async () => {
  const path = join(folder(), "any.gguf");
  const value = fc.oneof(fc.string({ unit: "grapheme" }), fc.boolean(), fc.nat(), fc.float32Array({ noNaN: true }));
  const shapes = fc.array(fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 4 }), { maxLength: 4 });
  const property = fc.asyncProperty(fc.dictionary(fc.string(), value), shapes, async (metadata, shapes) => {
    const tensors = shapes.map((shape, i) => tensor("é".repeat(i + 1), shape));
    await writeGguf(path, metadata, tensors);
    const [header, bytes] = [await readGgufHeader(path), new Uint8Array(readFileSync(path))];
    assert.deepEqual([...header.metadata], Object.entries(metadata));
    assert.deepEqual(
      header.tensors.map(({ name, shape, offset, size }) => [name, shape, bytes.slice(offset, offset + size)]),
      tensors.map(({ name, shape, data }) => [name, shape, bytesOf(data)]),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a header longer than the first read is read, and its vocabulary only counted", async () => {
  const path = join(folder(), "long.gguf");
  await writeGguf(path, { words: Array(5000).fill("x".repeat(1000)), last: 1 }, []);
  assert.deepEqual(Object.fromEntries((await readGgufHeader(path)).metadata), { words: { length: 5000 }, last: 1 });
});

test("a failed write keeps the old file and leaves nothing else", async () => {
  const path = await sample();
  const before = readFileSync(path);
  await assert.rejects(writeGguf(path, {}, [{ ...tensor("short", [4]), shape: [5] }]), /16 of 20 bytes/);
  assert.deepEqual(readFileSync(path), before);
  assert.deepEqual(readdirSync(join(path, "..")), ["sample.gguf"]);
});

test("a missing file, a folder and another format each name their cause", async () => {
  const path = join(folder(), "model.gguf");
  await assert.rejects(readGgufHeader(path), { code: "MODEL_NOT_FOUND" });
  await assert.rejects(readGgufHeader(folder()), { code: "MODEL_INVALID", message: /not a file/ });
  writeFileSync(path, "version https://git-lfs.github.com/spec/v1");
  await assert.rejects(readGgufHeader(path), { code: "MODEL_INVALID", message: /not a GGUF file/ });
});

test("a file cut anywhere is refused", async () => {
  const path = await sample();
  const whole = readFileSync(path);
  for (let length = 4; length < whole.length; length += 3) {
    writeFileSync(path, whole.subarray(0, length));
    await assert.rejects(readGgufHeader(path), { code: "MODEL_INVALID", message: /cut short/ });
  }
});

test("damage gives a typed error, or tensors that lie within the file", async () => {
  const path = await sample();
  const whole = readFileSync(path);
  const edits = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(edits, async (edits) => {
    const bytes = Buffer.from(whole);
    for (const [at, byte] of edits) bytes[at] = byte;
    writeFileSync(path, bytes);
    await readGgufHeader(path).then(
      ({ tensors }) => assert.ok(tensors.every(({ offset, size }) => offset + size <= bytes.length)),
      (error) => assert.ok(error instanceof LaytextError && error.code === "MODEL_INVALID"),
    );
  });
  await fc.assert(property, { seed: 2, numRuns: 300 });
});
