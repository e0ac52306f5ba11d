/** Every failure that laytext reports. Codes are stable; `docs/errors.md` explains each. */
export type ErrorCode = "FILE_NOT_FOUND" | "FILE_UNREADABLE" | "UNSUPPORTED_FORMAT" | "INVALID_DOCUMENT" | "INCOMPLETE_DOCUMENT" | "PAGE_UNREADABLE" | "PASSWORD_REQUIRED" | "PASSWORD_WRONG" | "LIMIT_EXCEEDED" | "INVALID_ARGUMENT" | "UNSUPPORTED_SCHEMA" | "CONTEXT_OVERFLOW" | "DISPOSED" | "OVERLOADED" | "MODEL_NOT_FOUND" | "MODEL_INVALID" | "ADAPTER_NOT_FOUND" | "ADAPTER_INVALID" | "ADAPTER_MISMATCH" | "DOWNLOAD_FAILED" | "OCR_UNAVAILABLE" | "ENGINE_UNAVAILABLE" | "ENGINE_FAILED" | "INVALID_DATASET" | "TRAINING_FAILED" | "UNAUTHORIZED" | "FORBIDDEN" | "NO_SUCH_ROUTE" | "TIMED_OUT" | "QUEUE_FAILED" | "PACKAGE_MISSING";
/** Messages name the cause and the next step, and never quote a document. */
export declare class LaytextError extends Error {
    readonly name = "LaytextError";
    readonly code: ErrorCode;
    constructor(code: ErrorCode, message: string, options?: ErrorOptions);
}
/** An error as plain data. */
export type Failure = Readonly<{
    code: string;
    message: string;
}>;
export declare function failureOf(error: unknown): Failure;
