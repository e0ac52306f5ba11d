import type { Settings } from "../bench.ts";
import { orProblem } from "../contender.ts";
import { Program } from "../program.ts";
import type { Sample } from "../results.ts";

/** llama-bench's own time for a prompt of this length, after its warm-up run. */
export function llamaBench(settings: Settings, positions: number): Promise<Sample> {
  return orProblem(async () => {
    const flags = { m: settings.model, p: positions, n: 0, t: settings.threads, fa: 1, ngl: 0, r: 1, o: "json" };
    const args = Object.entries(flags).flatMap(([flag, value]) => [`-${flag}`, String(value)]);
    const { value, peakMb } = await new Program([settings.llamaBench, ...args], settings).output();
    return { seconds: JSON.parse(value)[0].avg_ns / 1e9, peakMb };
  });
}
