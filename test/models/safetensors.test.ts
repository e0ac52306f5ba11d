import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bytesOf } from "../../src/models/files.ts";
import { readSafetensors, writeSafetensors } from "../../src/models/safetensors.ts";
import { noise, scratchFolders } from "./support.ts";

const folder = scratchFolders();

function raw(dtype: string, halves: number[], shape = [halves.length]): string {
  const path = join(folder(), "raw.safetensors");
  const header = Buffer.from(JSON.stringify({ x: { dtype, shape, data_offsets: [0, 2 * halves.length] } }));
  const length = bytesOf(BigUint64Array.of(BigInt(header.length)));
  writeFileSync(path, Buffer.concat([length, header, bytesOf(Uint16Array.from(halves))]));
  return path;
}

const valuesOf = async (path: string) => [...(await (await readSafetensors(path)).tensors.get("x")!.read())];

test("f16 and bf16 decode to their exact values", async () => {
  const halves = [0x3c00, 0xc100, 0x7bff, 0x0001, 0x8000, 0xfc00, 0x7e00];
  assert.deepEqual(await valuesOf(raw("F16", halves)), [1, -2.5, 65504, 2 ** -24, -0, -Infinity, Number.NaN]);
  assert.deepEqual(await valuesOf(raw("BF16", [0x3f80, 0xc020, 0x3e20])), [1, -2.5, 0.15625]);
});

test("shards are read as one checkpoint, whole or in part", async () => {
  const [path, a, b] = [folder(), noise([2, 3]), noise([5], 1)];
  await writeSafetensors(join(path, "1.safetensors"), { a }, { made: "hère" });
  await writeSafetensors(join(path, "2.safetensors"), { b });
  const index = { weight_map: { a: "1.safetensors", b: "2.safetensors" } };
  writeFileSync(join(path, "model.safetensors.index.json"), JSON.stringify(index));
  const { tensors, metadata } = await readSafetensors(path);
  assert.deepEqual(metadata, { made: "hère" });
  assert.deepEqual({ shape: tensors.get("a")!.shape, values: await tensors.get("a")!.read() }, a);
  assert.deepEqual(await tensors.get("b")!.read(1, 3), b.values.slice(1, 4));
});

test("bad files name their cause", async () => {
  const refuses = (path: string, message: RegExp) =>
    assert.rejects(readSafetensors(path), { code: "MODEL_INVALID", message });
  await refuses(raw("I16", [1]), /dtype/);
  await refuses(raw("F16", [1], [2]), /does not match its shape/);
  const path = raw("F16", [1, 2]);
  writeFileSync(path, readFileSync(path).subarray(0, -1));
  await refuses(path, /cut short/);
  writeFileSync(path, "version https://git-lfs.github.com/spec/v1");
  await refuses(path, /not a safetensors file/);
  const sharded = folder();
  await assert.rejects(readSafetensors(sharded), { code: "MODEL_NOT_FOUND" });
  writeFileSync(join(sharded, "model.safetensors.index.json"), JSON.stringify({ weight_map: { a: "../other" } }));
  await refuses(sharded, /beside the index/);
});
