import { z } from "zod";
import { checkListedPages } from "./bounds.ts";
import type { Draft, Shape } from "./draft.ts";
import { malformed } from "./refusals.ts";

/** A JSON format. `read` gets one result, or the several parts of one. */
export type JsonFormat = Readonly<{
  recognises(value: unknown): boolean;
  read(parts: readonly unknown[]): Draft;
}>;

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A service's SDKs save one name as `pageNumber`, `PageNumber` or `page_number`. */
export const foldName = (name: string): string => name.slice(0, 64).toLowerCase().replace(/[_ ]/g, "");

/** The value of the first of `names` that an object has in any spelling. `null` counts as absent. */
export function member(value: unknown, ...names: readonly string[]): unknown {
  if (!isObject(value)) return undefined;
  const wanted = names.map(foldName);
  const key = Object.keys(value).find((key) => value[key] != null && wanted.includes(foldName(key)));
  return key === undefined ? undefined : value[key];
}

export const has = (value: unknown, ...names: readonly string[]): boolean => member(value, ...names) !== undefined;

export function firstPage(value: unknown): unknown {
  const pages = member(value, "pages");
  return Array.isArray(pages) ? pages[0] : undefined;
}

/** An object whose members may be in any spelling. `null` counts as absent. */
export function record<Members extends z.ZodRawShape>(members: Members) {
  const names = new Map(Object.keys(members).flatMap((name) => [name, foldName(name)].map((key) => [key, name])));
  return z.preprocess((value) => {
    if (!isObject(value)) return value;
    const known: Record<string, unknown> = {};
    for (const key of Object.keys(value)) {
      const name = names.get(key) ?? names.get(foldName(key));
      if (name) known[name] ??= value[key] ?? undefined;
    }
    return known;
  }, z.object(members));
}

/** An array that stops at its first bad item, where `z.array` would keep an issue for each of millions. */
export function array<Item>(item: z.ZodType<Item>) {
  return z.custom<unknown[]>(Array.isArray, "expected an array").transform((values, context) => {
    const items: Item[] = [];
    for (const value of values) {
      const result = item.safeParse(value);
      if (!result.success) {
        const { message, path } = result.error.issues[0]!;
        context.issues.push({ code: "custom", message, path: [items.length, ...path], input: undefined });
        return z.NEVER;
      }
      items.push(result.data);
    }
    return items;
  });
}

/** An array that is left out when it is empty. */
export const list = <Item>(item: z.ZodType<Item>) => array(item).default(() => []);

/** A list of pages, whose length is checked before any of them is. */
export function pageList<Item>(page: z.ZodType<Item>) {
  const counted = (pages: unknown): unknown => {
    if (Array.isArray(pages)) checkListedPages(pages.length);
    return pages;
  };
  return z.preprocess(counted, array(page)).default(() => []);
}

export const Optional = z.number().optional();
export const PageNumber = z.int().positive().optional();

/** Protobuf's JSON leaves zeros out. */
function coordinatesOf(point: unknown): unknown {
  if (!isObject(point)) return point;
  const [x, y] = [point.x ?? point.X, point.y ?? point.Y];
  return x === undefined && y === undefined && Object.keys(point).some((key) => point[key]) ? null : [x ?? 0, y ?? 0];
}

/** Points as plain numbers, as pairs or as objects. An empty array is no shape. */
export const Points = z
  .custom<unknown[]>(Array.isArray, "expected an array of points")
  .transform((points) => points.flatMap(coordinatesOf))
  .refine((values) => values.every(Number.isFinite), "expected coordinates that are numbers")
  .refine(({ length }) => length % 2 === 0 && length !== 2, "expected two corners or a polygon")
  .transform((values) => (values.length > 0 ? (values as Shape) : undefined))
  .optional();

/** Checks a value against its format's schema. The refusal gives the place of the fault and none of the content. */
export function parse<Value>(format: string, schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const place = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  throw malformed(
    format,
    `${message.replace("Invalid input: ", "").replace("undefined", "nothing")} at ${place.replace(/^\./, "") || "the top"}`,
  );
}
