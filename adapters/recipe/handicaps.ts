import type { Format } from "../../src/prompt/format.ts";
import { Runtime } from "../../src/tasks/runtime.ts";
import { Random } from "../../src/training/random.ts";

export type Handicaps = Readonly<{
  /** Every phrase gets one and the same box. */
  blanked?: boolean;
  /** The phrases come in random order. */
  shuffled?: boolean;
}>;

const BLANK = [0.45, 0.49, 0.55, 0.51] as const;

/** The same model, with less to go by. */
export function handicapped({ engine, format, adapter }: Runtime, { blanked, shuffled }: Handicaps): Runtime {
  const passage: Format["passage"] = async (phrases, sheets) => {
    const given = await format.passage(shuffled ? new Random(1).shuffled(phrases) : phrases, sheets);
    const positions = given.positions.map((position) => (blanked && typeof position !== "number" ? BLANK : position));
    return { ...given, positions };
  };
  return new Runtime(engine, { ...format, passage }, adapter);
}
