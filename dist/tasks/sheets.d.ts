import type { Document } from "../document/types.ts";
import type { Sheets } from "../prompt/format.ts";
import type { FileInput } from "../readers/bytes.ts";
import type { ReadOptions } from "../readers/options.ts";
/** The pages as they look: one PDF or image file, or a picture for each page of the file. */
export type Pictures = FileInput | readonly FileInput[];
/** Nothing is drawn, and no file opened, unless a model asks for a picture. */
export declare function sheetsOf({ pages }: Document, image: Pictures | undefined, options?: ReadOptions): Sheets;
