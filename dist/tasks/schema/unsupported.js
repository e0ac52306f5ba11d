import { LaytextError } from "../../errors.js";
import { nameOf } from "./types.js";
export function unsupported(path, feature, advice, cause) {
    const place = path.length > 0 ? `"${nameOf(path)}"` : "its top level";
    return new LaytextError("UNSUPPORTED_SCHEMA", `The schema has ${feature} at ${place}. ${advice}`, { cause });
}
