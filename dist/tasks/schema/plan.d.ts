import { type SchemaLimits } from "./limits.ts";
import type { Field, Group, Input, Output, Schema, Validate } from "./types.ts";
/** A schema that can be extracted. It holds nothing of any document, so one plan serves many. */
export type Plan<T = unknown, In = T> = Readonly<{
    root: Field<Group>;
    validate: Validate<T>;
    /** The library behind `validate`. */
    vendor: string;
    /** Never set: it carries the schema's input type. */
    input?: In;
}>;
/** Checks that every part of a schema can be read from a document, before any work is done. */
export declare function planSchema<const S extends Schema>(schema: S, limits?: Partial<SchemaLimits>): Plan<Output<S>, Input<S>>;
