import { readFileSync } from "node:fs";

const SAMPLE_MS = 25;

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    // The process has ended, or this is not Linux.
    return "";
  }
}

/** Resident memory, not the proportional kind, which would halve a model file that two contenders have mapped. */
export function treeMb(pid: number): number {
  const own = (Number(/VmRSS:\s*(\d+)/.exec(readProc(`${pid}/status`))?.[1] ?? 0) * 1024) / 1e6;
  const children = readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return children.map((child) => treeMb(Number(child))).reduce((sum, size) => sum + size, own);
}

export type Watched<T> = Readonly<{ value: T; seconds: number; peakMb: number | undefined }>;

/** Times `work`, and samples the memory of a process and all its descendants meanwhile. */
export async function watch<T>(pid: number | undefined, work: () => Promise<T>): Promise<Watched<T>> {
  let peak = 0;
  const sample = (): void => {
    if (pid) peak = Math.max(peak, treeMb(pid));
  };
  const timer = setInterval(sample, SAMPLE_MS);
  const started = performance.now();
  const value = await work().finally(() => clearInterval(timer));
  const seconds = (performance.now() - started) / 1000;
  sample();
  return { value, seconds, peakMb: peak || undefined };
}
