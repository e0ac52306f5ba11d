import { readFile } from "node:fs/promises";
import { updateAdapter } from "../models/adapter.js";
import { logOdds, sigmoid } from "../tasks/confidence.js";
/** Precisions of a normal prior around the identity. Log odds reach 11, so the slope is held more firmly. */
const [BIAS_PRIOR, SLOPE_PRIOR] = [1, 10];
/** Keeps the order of the answers, whatever the records say. */
const LEAST_SLOPE = 0.05;
/** Confidences have four decimals, so 0 and 1 stand for anything this close to them. */
const ROUNDING = 5e-5;
export async function readRecords(file) {
    const lines = (await readFile(file, "utf8")).split("\n");
    return lines.filter(Boolean).map((line) => JSON.parse(line));
}
/** Calibrates an adapter on the files of records that `evaluate` wrote while it had no calibration. */
export async function calibrateFrom(adapter, files) {
    const answers = (await Promise.all(files.map(readRecords))).flat();
    const scored = answers.flatMap(({ confidence, text, score }) => confidence === undefined ? [] : [{ confidence, isNull: text === null, right: score === 1 }]);
    await updateAdapter(adapter, { calibration: fitCalibration(scored) });
}
/** The four weights of `Calibration`. The fewer the records, the closer they stay to changing nothing. */
export function fitCalibration(records) {
    return [false, true].flatMap((isNull) => fitLine(records.filter((record) => record.isNull === isNull)));
}
/** The zero of a rising function. */
function bisect(rising, low, high) {
    const middle = (low + high) / 2;
    if (high - low < 1e-6)
        return middle;
    return rising(middle) > 0 ? bisect(rising, low, middle) : bisect(rising, middle, high);
}
/** Logistic regression. Its loss is convex, so each derivative rises and has one zero. */
function fitLine(records) {
    const points = records.map(({ confidence, right }) => ({
        x: logOdds(Math.min(1 - ROUNDING, Math.max(ROUNDING, confidence))),
        y: Number(right),
    }));
    const residual = ([bias, slope], power) => points.reduce((sum, { x, y }) => sum + (sigmoid(bias + slope * x) - y) * x ** power, 0);
    const lineAt = (slope) => [
        bisect((bias) => residual([bias, slope], 0) + BIAS_PRIOR * bias, -30, 30),
        slope,
    ];
    const best = bisect((slope) => residual(lineAt(slope), 1) + SLOPE_PRIOR * (slope - 1), LEAST_SLOPE, 10);
    const [bias, slope] = lineAt(best).map((weight) => Math.round(weight * 1e4) / 1e4 || 0);
    return [bias, slope];
}
