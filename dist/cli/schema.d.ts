import type { Schema } from "../tasks/extract.ts";
/** A shipped schema by its name, a JSON Schema file, or the default export of a module. */
export declare function loadSchema(source: string): Promise<Schema>;
