import type { Bench } from "./bench.ts";
import type { Round, Sample } from "./results.ts";

export type Target = Readonly<{
  text: string;
  unit: string;
  figure(ours: Sample, peer: Sample): number;
  isMet(figure: number, ours: Sample, peer: Sample): boolean;
}>;

/** One line of the table. `ours` and `peer` name sides of the row's rounds; `ours` is laytext unless given. */
export type Line = Readonly<{ work: string; ours?: string; peer?: string; target: Target }>;

export type Row = Readonly<{
  /** How many documents it takes by default. */
  documents: number;
  lines: readonly Line[];
  run(bench: Bench): AsyncIterable<Round>;
}>;

export function faster(times: number): Target {
  return {
    text: `${times}x as fast`,
    unit: "x",
    figure: (ours, peer) => peer.seconds! / ours.seconds!,
    isMet: (figure) => figure >= times,
  };
}

export function fasterAndBetter(times: number): Target {
  return {
    ...faster(times),
    text: `${times}x as fast, and more accurate`,
    isMet: (figure, ours, peer) => figure >= times && ours.accuracy! > peer.accuracy!,
  };
}

export function under(bound: number, unit: string, what: string, figure: Target["figure"]): Target {
  return { text: `under ${bound}${unit} ${what}`.trim(), unit, figure, isMet: (value) => value < bound };
}

export const timeUnder = (times: number): Target =>
  under(times, "x", "the time", (ours, peer) => ours.seconds! / peer.seconds!);

export const memoryUnder = (times: number): Target =>
  under(times, "x", "the memory", (ours, peer) => ours.peakMb! / peer.peakMb!);
