import { LaytextError } from "../../errors.js";
/** Long tax forms have a few hundred fields, and the list of countries has 249 options. */
export const DEFAULT_SCHEMA_LIMITS = { depth: 16, fields: 1_000, options: 500, size: 1_000_000 };
const UNITS = { depth: "levels", fields: "fields", options: "options in one enum", size: "characters" };
export function schemaLimits(given = {}) {
    const limits = { ...DEFAULT_SCHEMA_LIMITS };
    for (const name of Object.keys(limits)) {
        limits[name] = given[name] ?? limits[name];
        if (!(limits[name] >= 1))
            throw new LaytextError("INVALID_ARGUMENT", `The schema limit "${name}" must be 1 or more.`);
    }
    return limits;
}
export function checkLimit(limits, name, count) {
    if (count <= limits[name])
        return;
    const message = `The schema has more than ${limits[name]} ${UNITS[name]}. Split it, or raise the schema limit "${name}".`;
    throw new LaytextError("LIMIT_EXCEEDED", message);
}
