/** What the labels at one place look like, over a whole data set. */
export type Shape = {
    types: Set<string>;
    members: Map<string, Shape>;
    list: boolean;
};
export type JsonSchema = Record<string, unknown>;
export declare function isRecord(value: unknown): value is Record<string, unknown>;
/** A lone value counts as a list of one. */
export declare function asList(value: unknown): readonly unknown[];
export declare function emptyShape(): Shape;
/** Widens a shape so that it covers one more label. */
export declare function widen(shape: Shape, label: unknown): void;
/** The schema of an object with these members of a shape. Lists within rows cannot be extracted and are left out. */
export declare function schemaOf({ members }: Shape, keys?: Iterable<string>, inList?: boolean): JsonSchema;
