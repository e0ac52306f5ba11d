import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { type ErrorCode, type Failure, LaytextError } from "../errors.ts";

/** Any other code is the server's own fault. */
const STATUSES: Readonly<Partial<Record<ErrorCode, ContentfulStatusCode>>> = {
  INVALID_ARGUMENT: 400,
  UNSUPPORTED_SCHEMA: 400,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NO_SUCH_ROUTE: 404,
  LIMIT_EXCEEDED: 413,
  CONTEXT_OVERFLOW: 413,
  UNSUPPORTED_FORMAT: 415,
  INVALID_DOCUMENT: 422,
  INCOMPLETE_DOCUMENT: 422,
  PAGE_UNREADABLE: 422,
  PASSWORD_REQUIRED: 422,
  PASSWORD_WRONG: 422,
  OVERLOADED: 429,
  ENGINE_FAILED: 503,
  TIMED_OUT: 504,
};

/** In the shape that OpenAI's clients read. Only our own messages are known to quote nothing. */
export function errorBody(error: unknown): { error: Failure } {
  const { code, message } =
    error instanceof LaytextError ? error : { code: "UNEXPECTED", message: "laytext itself is at fault." };
  return { error: { code, message } };
}

export function errorResponse(error: unknown, context: Context): Response {
  const status = (error instanceof LaytextError && STATUSES[error.code]) || 500;
  if (status === 429) context.header("Retry-After", "1");
  if (status === 401) context.header("WWW-Authenticate", "Bearer");
  return context.json(errorBody(error), status);
}
