const UNCALIBRATED = [0, 1, 0, 1];
const LIMIT = 1e-5;
export function logOdds(probability) {
    const held = Math.min(1 - LIMIT, Math.max(LIMIT, probability));
    return Math.log(held / (1 - held));
}
export const sigmoid = (odds) => 1 / (1 + Math.exp(-odds));
/** The chance that the model chose rightly, times the chance that the least certain of the words was read rightly. */
export function confidenceOf({ text, probability, cited }, calibration) {
    const [bias, slope] = (calibration.length > 0 ? calibration : UNCALIBRATED).slice(text === null ? 2 : 0);
    const read = Math.min(1, ...cited.map(({ word }) => word.confidence ?? 1));
    return Number((sigmoid(bias + slope * logOdds(probability)) * read).toFixed(4));
}
