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
  | "TRAINING_FAILED";

/** Messages name the cause and the next step, and never quote a document. */
export class LaytextError extends Error {
  override readonly name = "LaytextError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
