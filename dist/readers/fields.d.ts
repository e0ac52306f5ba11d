import { z } from "zod";
import type { Draft, Shape } from "./draft.ts";
/** A JSON format. `read` gets one result, or the several parts of one. */
export type JsonFormat = Readonly<{
    recognises(value: unknown): boolean;
    read(parts: readonly unknown[]): Draft;
}>;
export declare function isObject(value: unknown): value is Readonly<Record<string, unknown>>;
/** A service's SDKs save one name as `pageNumber`, `PageNumber` or `page_number`. */
export declare const foldName: (name: string) => string;
/** The value of the first of `names` that an object has in any spelling. `null` counts as absent. */
export declare function member(value: unknown, ...names: readonly string[]): unknown;
export declare const has: (value: unknown, ...names: readonly string[]) => boolean;
export declare function firstPage(value: unknown): unknown;
/** An object whose members may be in any spelling. `null` counts as absent. */
export declare function record<Members extends z.ZodRawShape>(members: Members): z.ZodPreprocess<z.ZodObject<{ -readonly [P in keyof Members]: Members[P]; }, z.core.$strip>, unknown>;
/** An array that stops at its first bad item, where `z.array` would keep an issue for each of millions. */
export declare function array<Item>(item: z.ZodType<Item>): z.ZodPipe<z.ZodCustom<unknown[], unknown[]>, z.ZodTransform<Item[], unknown[]>>;
/** An array that is left out when it is empty. */
export declare const list: <Item>(item: z.ZodType<Item>) => z.ZodDefault<z.ZodPipe<z.ZodCustom<unknown[], unknown[]>, z.ZodTransform<Item[], unknown[]>>>;
/** A list of pages, whose length is checked before any of them is. */
export declare function pageList<Item>(page: z.ZodType<Item>): z.ZodDefault<z.ZodPreprocess<z.ZodPipe<z.ZodCustom<unknown[], unknown[]>, z.ZodTransform<Item[], unknown[]>>, unknown>>;
export declare const Optional: z.ZodOptional<z.ZodNumber>;
export declare const PageNumber: z.ZodOptional<z.ZodInt>;
/** Points as plain numbers, as pairs or as objects. An empty array is no shape. */
export declare const Points: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodCustom<unknown[], unknown[]>, z.ZodTransform<unknown[], unknown[]>>, z.ZodTransform<Shape | undefined, unknown[]>>>;
/** Checks a value against its format's schema. The refusal gives the place of the fault and none of the content. */
export declare function parse<Value>(format: string, schema: z.ZodType<Value>, value: unknown): Value;
