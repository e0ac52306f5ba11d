export { LaytextError } from "./errors.js";
export { evaluate } from "./eval/index.js";
export { load } from "./load.js";
export { readDocument } from "./readers/index.js";
export { schemas } from "./tasks/schemas.js";
export { train } from "./training/train.js";
