export { type AnswerRecord, evaluate, type Failure, type Report } from "./evaluate.ts";
export type { EvaluateOptions } from "./options.ts";
export type { Scores } from "./scores.ts";
export type { Evaluable } from "./tasks.ts";
