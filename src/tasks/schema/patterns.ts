import { type Context, createContext, runInContext } from "node:vm";
import { LaytextError } from "../../errors.ts";

export type Pattern = Pick<RegExp, "test">;

const MOST_MS = 500;
let context: Context | undefined;

/** A JSON Schema may come from a stranger, and one pattern in it can backtrack for years. */
export function inTime<T>(work: () => T): T {
  context ??= createContext();
  context.work = work;
  try {
    return runInContext("work()", context, { timeout: MOST_MS });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw cause;
    throw new LaytextError("UNSUPPORTED_SCHEMA", "A pattern in the schema takes too long to match. Simplify it.");
  } finally {
    context.work = undefined;
  }
}

export function patternOf(source: string): Pattern {
  const compiled = compile(source);
  return { test: (text) => inTime(() => compiled.test(text)) };
}

/** JSON Schema does not record a pattern's flags, and some patterns are valid only with "u", some only without. */
function compile(pattern: string): RegExp {
  try {
    return new RegExp(pattern, "u");
  } catch {
    return new RegExp(pattern);
  }
}
