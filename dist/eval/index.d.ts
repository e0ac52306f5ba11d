export { type AnswerRecord, evaluate, type Failure, type Report } from "./evaluate.js";
export type { EvaluateOptions } from "./options.js";
export type { Scores } from "./scores.js";
export type { Evaluable } from "./tasks.js";
