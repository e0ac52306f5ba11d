import { type Command, type Limits, Program } from "./program.ts";
import type { Reply, Request } from "./protocol.ts";
import type { Round, Sample } from "./results.ts";

/** Gives the reason in place of the figures if `measure` fails. */
export function orProblem(measure: () => Promise<Sample>): Promise<Sample> {
  return measure().catch((error: Error) => ({ problem: error.message }));
}

/** One side of a comparison, in a process of its own that stays up between documents. */
export class Contender {
  readonly #program: Program;
  private readonly hasStalls: boolean;

  constructor(command: Command, limits: Limits, hasStalls: boolean) {
    this.hasStalls = hasStalls;
    this.#program = new Program(command, limits);
  }

  /** The time of one request, the peak memory during it, and the longest stall since the process started. */
  measure(request: Request, score?: (reply: Reply) => number): Promise<Sample> {
    return orProblem(async () => {
      const { value, seconds, peakMb } = await this.#program.exchange(JSON.stringify(request));
      const reply: Reply = JSON.parse(value);
      const { stallMs }: Reply = this.hasStalls ? JSON.parse((await this.#program.exchange('"stall"')).value) : {};
      return { seconds, peakMb, stallMs, tokens: reply.tokens, accuracy: score?.(reply) };
    });
  }

  close(): Promise<void> {
    return this.#program.close();
  }
}

/** Measures the sides one after another. Each round starts with another, so that drift favours none. */
export async function alternate(round: number, sides: Record<string, () => Promise<Sample>>): Promise<Round> {
  const names = Object.keys(sides);
  const samples: Record<string, Sample> = {};
  for (const turn of names.keys()) {
    const name = names[(round + turn) % names.length]!;
    samples[name] = await sides[name]!();
  }
  return samples;
}
