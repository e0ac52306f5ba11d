import type { Context } from "hono";
import { type Failure } from "../errors.ts";
/** In the shape that OpenAI's clients read. Only our own messages are known to quote nothing. */
export declare function errorBody(error: unknown): {
    error: Failure;
};
export declare function errorResponse(error: unknown, context: Context): Response;
