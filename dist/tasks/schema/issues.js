import { nameOf } from "./types.js";
export const issue = (code, path, message) => ({ code, path: nameOf(path), message });
/** A validator's complaint as an issue. A zod refinement marks a sum with `params: { code: "SUM_MISMATCH" }`. */
export function schemaIssue(found, vendor) {
    const path = Array.from(found.path ?? [], (step) => String(typeof step === "object" ? step.key : step));
    if (vendor !== "zod")
        return { ...issue("INVALID_VALUE", path, "The value does not pass the schema."), detail: found.message };
    const { params } = found;
    return issue(params?.code === "SUM_MISMATCH" ? "SUM_MISMATCH" : "INVALID_VALUE", path, found.message);
}
