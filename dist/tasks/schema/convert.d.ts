import type { Parsers } from "../values/parsers.ts";
import { type Issue } from "./issues.ts";
import type { Choice, Copied, Option, Path } from "./types.ts";
export type Value = Option | Date | null;
/** A typed value. Where text was found and the value is null, the issue says why. */
export type Converted = Readonly<{
    value: Value;
    issue?: Issue;
}>;
/** Turns an answer's text into its field's type. */
export declare function convert(field: Copied | Choice, printed: string | null, path: Path, parsers: Parsers): Converted;
