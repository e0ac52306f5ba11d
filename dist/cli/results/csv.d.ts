import type { Field } from "../../tasks/schema/types.ts";
import type { Format } from "./format.ts";
/** One line for each document, with a list as JSON in one cell. The list at `rows` gets a line for each of its rows. */
export declare function csv(root: Field, rows?: string): Format;
