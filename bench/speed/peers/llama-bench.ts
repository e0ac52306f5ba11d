import type { Settings } from "../bench.js";
import { orProblem } from "../contender.js";
import { Program } from "../program.js";
import type { Sample } from "../results.js";

/** llama-bench's own time for a prompt of this length, after its warm-up run. */
export function llamaBench(settings: Settings, positions: number): Promise<Sample> {
  return orProblem(async () => {
    const flags = { m: settings.model, p: positions, n: 0, t: settings.threads, fa: 1, ngl: 0, r: 1, o: "json" };
    const args = Object.entries(flags).flatMap(([flag, value]) => [`-${flag}`, String(value)]);
    const { value, peakMb } = await new Program([settings.llamaBench, ...args], settings).output();
    return { seconds: JSON.parse(value)[0].avg_ns / 1e9, peakMb };
  });
}
