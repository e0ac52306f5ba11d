import { US } from "./bench.ts";
import { combine, type Entry, type Sample } from "./results.ts";
import { type Line, type Row, under } from "./row.ts";

export type RowResult = Readonly<{ name: string; row: Row; entries: readonly Entry[] }>;

const HEADINGS = ["Work", "Peer", "Rounds", "Seconds", "Result", "Target", "Met", "Accuracy, %", "Peak MB"];
const STALL = under(50, " ms", "", (ours) => ours.stallMs!);

const cells = (texts: readonly string[]) => `| ${texts.map((text) => text.replaceAll("|", "\\|")).join(" | ")} |`;
const short = (value: number) => (Math.abs(value) >= 100 ? value.toFixed(0) : value.toPrecision(3));

function lineOf({ work, peer: name, target }: Line, rounds: number, ours: Sample, peer: Sample): string {
  const both = (key: "seconds" | "accuracy" | "peakMb", show: (value: number) => string) => {
    const shown = (name ? [ours, peer] : [ours]).map((side) => (side[key] === undefined ? "-" : show(side[key])));
    return shown.every((text) => text === "-") ? "" : shown.join(" / ");
  };
  const problem = ours.problem ? `laytext failed: ${ours.problem}` : peer.problem && `not run: ${peer.problem}`;
  const figure = target.figure(ours, peer);
  const isKnown = !problem && Number.isFinite(figure);
  return cells([
    work,
    `${name ?? ""}${peer.tokens === undefined ? "" : ` (wrote ${peer.tokens.toFixed(0)} tokens)`}`,
    String(rounds),
    both("seconds", short),
    isKnown ? `${short(figure)}${target.unit}` : (problem ?? "not measured"),
    target.text,
    isKnown ? (target.isMet(figure, ours, peer) ? "yes" : "no") : "",
    both("accuracy", (share) => (100 * share).toFixed(1)),
    both("peakMb", (size) => size.toFixed(0)),
  ]);
}

/** The longest stall of any laytext process in any row. */
function stallLine(results: readonly RowResult[]): string[] {
  const stalls = results.flatMap(({ name, entries }) =>
    entries.flatMap(({ round }) => Object.values(round).flatMap(({ stallMs }) => (stallMs ? [{ name, stallMs }] : []))),
  );
  const [worst] = stalls.toSorted((a, b) => b.stallMs - a.stallMs);
  if (!worst) return [];
  return [lineOf({ work: `longest event-loop stall (in \`${worst.name}\`)`, target: STALL }, stalls.length, worst, {})];
}

/** The results in Markdown, with the conditions that they were measured under. */
export function tableOf(results: readonly RowResult[]): string {
  const lines = results.flatMap(({ row, entries }) => {
    const side = (name?: string) => combine(entries.flatMap(({ round }) => (name ? (round[name] ?? []) : [])));
    return row.lines.map((line) => lineOf(line, entries.length, side(line.ours ?? US), side(line.peer)));
  });
  const conditions = new Set(results.flatMap(({ entries }) => entries.map((entry) => entry.conditions)));
  const table = [cells(HEADINGS), cells(HEADINGS.map(() => "---")), ...lines, ...stallLine(results)].join("\n");
  return [table, "Pairs are laytext / the peer.", ...conditions].join("\n\n");
}
