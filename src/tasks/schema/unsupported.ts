import { LaytextError } from "../../errors.ts";
import { nameOf, type Path } from "./types.ts";

export function unsupported(path: Path, feature: string, advice: string, cause?: unknown): LaytextError {
  const place = path.length > 0 ? `"${nameOf(path)}"` : "its top level";
  return new LaytextError("UNSUPPORTED_SCHEMA", `The schema has ${feature} at ${place}. ${advice}`, { cause });
}
