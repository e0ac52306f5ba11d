/** Messages name the cause and the next step, and never quote a document. */
export class LaytextError extends Error {
    name = "LaytextError";
    code;
    constructor(code, message, options) {
        super(message, options);
        this.code = code;
    }
}
export function failureOf(error) {
    if (error instanceof LaytextError)
        return { code: error.code, message: error.message };
    return { code: "UNEXPECTED", message: error instanceof Error ? error.message : String(error) };
}
