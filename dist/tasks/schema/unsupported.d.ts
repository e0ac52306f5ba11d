import { LaytextError } from "../../errors.ts";
import { type Path } from "./types.ts";
export declare function unsupported(path: Path, feature: string, advice: string, cause?: unknown): LaytextError;
