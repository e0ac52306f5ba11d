import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine } from "../src/llm/engine.ts";
import { quantize } from "../src/llm/quantize.ts";
import type { EngineOptions } from "../src/llm/types.ts";
import { readGgufHeader, type TensorType, writeGguf } from "../src/models/gguf.ts";
import { TENSOR_TYPES } from "../src/models/gguf-format.ts";
import { Random } from "../src/training/random.ts";

/** CPU time of the engine's process on one thread, with and without a random LoRA. Linux only. */

const model = process.argv[2];
if (!model) throw new Error("Usage: node bench/engine.ts MODEL.gguf");
const [RANK, POSITIONS, BRANCHES, STEPS] = [32, 550, 8, 12];
const random = new Random(1);
const noise = (length: number) => Float32Array.from({ length }, () => random.float(-0.02, 0.02));

async function writeLora(base: string, path: string, type: TensorType): Promise<void> {
  const tensor = (name: string, rows: number, columns: number) => {
    const data = quantize(TENSOR_TYPES[type], noise(rows * columns), rows, columns);
    return { name, shape: [rows, columns], type, data };
  };
  const tensors = (await readGgufHeader(base)).tensors
    .filter(({ name, shape }) => name.startsWith("blk.") && shape.length === 2)
    .flatMap(({ name, shape }) => [
      tensor(`${name}.lora_a`, RANK, shape[1]!),
      tensor(`${name}.lora_b`, shape[0]!, RANK),
    ]);
  const metadata = { "general.architecture": "llama", "general.type": "adapter", "adapter.type": "lora" };
  await writeGguf(path, metadata, tensors);
}

async function measure(options: Pick<EngineOptions, "model" | "lora">) {
  const engine = await createEngine({ ...options, contextSize: 8192, gpu: false, threads: 1 });
  const cpu = () => Number(readFileSync(`/proc/${engine.pid}/schedstat`, "utf8").split(" ")[0]) / 1e6;
  const fastest = async (times: number, work: () => Promise<unknown>) => {
    let best = Number.POSITIVE_INFINITY;
    for (let i = 0; i < times; i++) {
      const start = cpu();
      await work();
      best = Math.min(best, cpu() - start);
    }
    return Math.round(best);
  };
  const inputs = Array.from({ length: POSITIONS }, (_, i) =>
    i % 8 === 0 ? noise(engine.width) : random.int(100, 9999),
  );
  const page = engine.createSequence();
  const prefill = await fastest(2, () => {
    page.truncate(0);
    return page.append(inputs);
  });
  const branches = Array.from({ length: BRANCHES }, () => page.fork());
  const step = await fastest(STEPS, () => page.append([100]));
  const branched = await fastest(STEPS, () => Promise.all(branches.map((branch) => branch.append([100]))));
  const peak = Number(readFileSync(`/proc/${engine.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)![1]);
  await engine.dispose();
  return { "prefill ms": prefill, "step ms": step, [`step of ${BRANCHES} ms`]: branched, "peak MB": peak >> 10 };
}

const folder = mkdtempSync(join(tmpdir(), "laytext-bench-"));
const results: Record<string, unknown> = { "no LoRA": await measure({ model }) };
for (const type of ["f16", "q8_0"] as const) {
  const path = join(folder, `${type}.gguf`);
  await writeLora(model, path, type);
  results[`${type} LoRA`] = await measure({ model, lora: { path, sharedRank: RANK / 2 } });
}
rmSync(folder, { recursive: true });
console.table(results);
