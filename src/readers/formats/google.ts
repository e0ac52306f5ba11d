import { z } from "zod";
import type { Shape } from "../draft.ts";
import { Points, record } from "../fields.ts";

/** The types that Cloud Vision and Document AI share. */
export const Poly = record({ vertices: Points, normalizedVertices: Points }).optional();
export type Poly = z.infer<typeof Poly>;

/** Protobuf's JSON writes a 64-bit integer as a string and leaves a zero out. */
export const Int64 = z
  .union(
    [
      z.int().nonnegative(),
      z
        .string()
        .regex(/^\d{1,15}$/)
        .transform(Number),
    ],
    "expected a whole number",
  )
  .default(0);

/** Whether a status reports an error. Some clients write an empty one for success. */
export const Failed = record({ code: z.unknown().optional(), message: z.unknown().optional() })
  .transform(({ code, message }) => Boolean(code || message))
  .default(false);

/** An enum, which is written by name or by its place in `names`. */
export const enumOf = (names: readonly string[]) =>
  z.union([z.string(), z.int().transform((index) => names[index])], "expected a name or a number").optional();

/** Chooses one kind of coordinates for a page: the source's pixels where all polygons have them, else fractions. */
export function coordinatesFor(polys: readonly Poly[]): { fractions: boolean; shapeOf(poly: Poly): Shape | undefined } {
  const fractions = polys.some((poly) => poly?.normalizedVertices && !poly.vertices?.some(Boolean));
  return { fractions, shapeOf: (poly) => (fractions ? poly?.normalizedVertices : poly?.vertices) };
}
