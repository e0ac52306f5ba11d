import type { Finding } from "./decoding/finding.ts";

/** Platt scaling: a bias and a slope on the log odds, for values and then for absences. */
export type Calibration = readonly number[];

const UNCALIBRATED = [0, 1, 0, 1];
const LIMIT = 1e-5;

export function logOdds(probability: number): number {
  const held = Math.min(1 - LIMIT, Math.max(LIMIT, probability));
  return Math.log(held / (1 - held));
}

export const sigmoid = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** The chance that the model chose rightly, times the chance that the least certain of the words was read rightly. */
export function confidenceOf({ text, probability, cited }: Finding, calibration: Calibration): number {
  const [bias, slope] = (calibration.length > 0 ? calibration : UNCALIBRATED).slice(text === null ? 2 : 0);
  const read = Math.min(1, ...cited.map(({ word }) => word.confidence ?? 1));
  return Number((sigmoid(bias! + slope! * logOdds(probability)) * read).toFixed(4));
}
