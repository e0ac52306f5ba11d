import type { Finding } from "./decoding/finding.ts";
/** Platt scaling: a bias and a slope on the log odds, for values and then for absences. */
export type Calibration = readonly number[];
export declare function logOdds(probability: number): number;
export declare const sigmoid: (odds: number) => number;
/** The chance that the model chose rightly, times the chance that the least certain of the words was read rightly. */
export declare function confidenceOf({ text, probability, cited }: Finding, calibration: Calibration): number;
