import { z } from "zod";
import type { Shape } from "../draft.ts";
/** The types that Cloud Vision and Document AI share. */
export declare const Poly: z.ZodOptional<z.ZodPreprocess<z.ZodObject<{
    vertices: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodCustom<unknown[], unknown[]>, z.ZodTransform<unknown[], unknown[]>>, z.ZodTransform<Shape | undefined, unknown[]>>>;
    normalizedVertices: z.ZodOptional<z.ZodPipe<z.ZodPipe<z.ZodCustom<unknown[], unknown[]>, z.ZodTransform<unknown[], unknown[]>>, z.ZodTransform<Shape | undefined, unknown[]>>>;
}, z.core.$strip>, unknown>>;
export type Poly = z.infer<typeof Poly>;
/** Protobuf's JSON writes a 64-bit integer as a string and leaves a zero out. */
export declare const Int64: z.ZodDefault<z.ZodUnion<readonly [z.ZodInt, z.ZodPipe<z.ZodString, z.ZodTransform<number, string>>]>>;
/** Whether a status reports an error. Some clients write an empty one for success. */
export declare const Failed: z.ZodDefault<z.ZodPipe<z.ZodPreprocess<z.ZodObject<{
    code: z.ZodOptional<z.ZodUnknown>;
    message: z.ZodOptional<z.ZodUnknown>;
}, z.core.$strip>, unknown>, z.ZodTransform<boolean, {
    code?: unknown;
    message?: unknown;
}>>>;
/** An enum, which is written by name or by its place in `names`. */
export declare const enumOf: (names: readonly string[]) => z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodPipe<z.ZodInt, z.ZodTransform<string | undefined, number>>]>>;
/** Chooses one kind of coordinates for a page: the source's pixels where all polygons have them, else fractions. */
export declare function coordinatesFor(polys: readonly Poly[]): {
    fractions: boolean;
    shapeOf(poly: Poly): Shape | undefined;
};
