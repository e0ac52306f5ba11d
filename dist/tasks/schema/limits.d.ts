export type SchemaLimits = Readonly<{
    /** Levels of objects and lists. */
    depth: number;
    /** Properties and list items, counting a shared definition each time that it is used. */
    fields: number;
    /** Values of one enum. */
    options: number;
    /** Characters of the schema as JSON Schema. */
    size: number;
}>;
/** Long tax forms have a few hundred fields, and the list of countries has 249 options. */
export declare const DEFAULT_SCHEMA_LIMITS: SchemaLimits;
export declare function schemaLimits(given?: Partial<SchemaLimits>): SchemaLimits;
export declare function checkLimit(limits: SchemaLimits, name: keyof SchemaLimits, count: number): void;
