import { LaytextError } from "../../errors.js";
import { fieldOf } from "./fields.js";
import { schemaLimits } from "./limits.js";
import { jsonSchemaOf, validatorOf } from "./source.js";
import { unsupported } from "./unsupported.js";
export function planSchema(schema, given) {
    const limits = schemaLimits(given);
    try {
        const json = jsonSchemaOf(schema, limits);
        const root = fieldOf(json, [], [], { root: json, limits, fields: 0, size: 0 });
        if (root.kind !== "group")
            throw unsupported([], "no object", "Wrap it in one, whose key says what to look for.");
        const validator = validatorOf(schema, json);
        return { root, validate: (value) => validator.validate(value), vendor: validator.vendor };
    }
    catch (cause) {
        if (cause instanceof LaytextError)
            throw cause;
        if (cause instanceof RangeError) {
            throw new LaytextError("LIMIT_EXCEEDED", "The schema is nested too deeply to be read. Flatten it.", { cause });
        }
        const reason = cause instanceof Error ? cause.message : String(cause);
        throw new LaytextError("UNSUPPORTED_SCHEMA", `The schema cannot be read as JSON Schema: ${reason}`, { cause });
    }
}
