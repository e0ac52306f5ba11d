import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";

/** One side on one document. It holds no text of the document. */
export type Sample = Readonly<{
  seconds?: number;
  peakMb?: number;
  /** From 0 to 1. */
  accuracy?: number;
  tokens?: number;
  stallMs?: number;
  /** Why there are no figures. */
  problem?: string;
}>;

/** Every side on one document. */
export type Round = Readonly<Record<string, Sample>>;

/** One line of a row's file. */
export type Entry = Readonly<{ run: string; conditions: string; round: Round }>;

export function append(path: string, entry: Entry): void {
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, `${JSON.stringify(entry)}\n`);
}

export function latestRun(path: string): Entry[] {
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n").filter(Boolean) : [];
  const entries = lines.map((line): Entry => JSON.parse(line));
  return entries.filter(({ run }) => run === entries.at(-1)!.run);
}

/** Means of time, accuracy and tokens, and the most memory and stall. One failure leaves no figures at all. */
export function combine(samples: readonly Sample[]): Sample {
  const failed = samples.find(({ problem }) => problem);
  if (failed) return failed;
  const over = (key: Exclude<keyof Sample, "problem">, reduce: (values: number[]) => number) => {
    const values = samples.flatMap((sample) => sample[key] ?? []);
    return values.length > 0 ? reduce(values) : undefined;
  };
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const most = (values: number[]) => Math.max(...values);
  return {
    seconds: over("seconds", mean),
    accuracy: over("accuracy", mean),
    tokens: over("tokens", mean),
    peakMb: over("peakMb", most),
    stallMs: over("stallMs", most),
  };
}
