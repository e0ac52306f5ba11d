import { LaytextError } from "../errors.ts";

/** Stops a number that llama.cpp would abort on, or misread, before it leaves this process. */
export function checkInteger(name: string, value: number, least: number, most = 2 ** 31 - 1): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new LaytextError("INVALID_ARGUMENT", `${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}
