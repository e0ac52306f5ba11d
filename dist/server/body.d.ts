import type { HonoRequest } from "hono";
import type { z } from "zod";
/** A request's JSON or multipart body, checked. */
export declare function bodyOf<T>(request: HonoRequest, schema: z.ZodType<T>): Promise<T>;
/** The bytes of a base64 string or data URL. A caller's string is never a path or an address. */
export declare function decodeFile(text: string): Uint8Array;
