import { type SchemaLimits } from "./limits.ts";
import type { JsonSchema, Path } from "./types.ts";
/** One walk over a JSON Schema. */
export type Walk = {
    readonly root: JsonSchema;
    readonly limits: SchemaLimits;
    fields: number;
    /** The size of the schema so far, with its references written out. */
    size: number;
};
/** A schema without references or combinators. `refs` are the references that were followed to reach it. */
export type Flat = Readonly<{
    schema: JsonSchema;
    nullable: boolean;
    refs: readonly string[];
}>;
export declare const listOf: (value: unknown) => readonly unknown[];
/** Follows `$ref`, merges `allOf`, and reduces a union with null or of constants to one schema. */
export declare function flatten(node: unknown, path: Path, refs: readonly string[], walk: Walk): Flat;
