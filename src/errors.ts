/** Every failure that laytext reports. Codes are stable; `docs/errors.md` explains each. */
export type ErrorCode =
  // Input files
  | "FILE_NOT_FOUND"
  | "FILE_UNREADABLE"
  | "UNSUPPORTED_FORMAT"
  | "INVALID_DOCUMENT"
  | "INCOMPLETE_DOCUMENT"
  | "PAGE_UNREADABLE"
  | "PASSWORD_REQUIRED"
  | "PASSWORD_WRONG"
  | "LIMIT_EXCEEDED"
  // Calls
  | "INVALID_ARGUMENT"
  | "UNSUPPORTED_SCHEMA"
  | "CONTEXT_OVERFLOW"
  | "DISPOSED"
  | "OVERLOADED"
  // Models
  | "MODEL_NOT_FOUND"
  | "MODEL_INVALID"
  | "ADAPTER_NOT_FOUND"
  | "ADAPTER_INVALID"
  | "ADAPTER_MISMATCH"
  | "DOWNLOAD_FAILED"
  | "OCR_UNAVAILABLE"
  | "ENGINE_UNAVAILABLE"
  | "ENGINE_FAILED"
  // Training and evaluation
  | "INVALID_DATASET"
  | "TRAINING_FAILED"
  // Servers and queues
  | "UNAUTHORIZED"
  | "FORBIDDEN"
  | "NO_SUCH_ROUTE"
  | "TIMED_OUT"
  | "QUEUE_FAILED"
  | "PACKAGE_MISSING";

/** Messages name the cause and the next step, and never quote a document. */
export class LaytextError extends Error {
  override readonly name = "LaytextError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** An error as plain data. */
export type Failure = Readonly<{ code: string; message: string }>;

export function failureOf(error: unknown): Failure {
  if (error instanceof LaytextError) return { code: error.code, message: error.message };
  return { code: "UNEXPECTED", message: error instanceof Error ? error.message : String(error) };
}
