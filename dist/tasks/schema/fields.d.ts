import { type Walk } from "./flatten.ts";
import type { Choice, Field, Path } from "./types.ts";
export declare const YES_OR_NO: Choice["options"];
/** Reads a JSON Schema into the fields to ask for, refusing what cannot be asked. */
export declare function fieldOf(node: unknown, path: Path, outerRefs: readonly string[], walk: Walk, optional?: boolean): Field;
