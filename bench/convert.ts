// Converts a base model and prints what that costs: node bench/convert.ts [hub name or checkpoint folder]
import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { resolveCheckpoint } from "../src/models/base.ts";
import { convertModel } from "../src/models/convert.ts";
import { readGgufHeader } from "../src/models/gguf.ts";

async function cpuMs(job: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await job();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

const checkpoint = await resolveCheckpoint(process.argv[2]);
const folder = await mkdtemp(join(tmpdir(), "laytext-"));
const path = join(folder, "model.gguf");
try {
  console.log({
    convertCpuMs: await cpuMs(() => convertModel(checkpoint, path)),
    headerCpuMs: await cpuMs(() => readGgufHeader(path)),
    peakMemoryMb: Math.round(process.resourceUsage().maxRSS / 1000),
    fileMb: Math.round((await stat(path)).size / 1e6),
  });
} finally {
  await rm(folder, { recursive: true });
}
