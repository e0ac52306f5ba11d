import { LaytextError } from "../../errors.js";
import { type Path } from "./types.js";
export declare function unsupported(path: Path, feature: string, advice: string, cause?: unknown): LaytextError;
