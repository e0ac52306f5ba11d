import type { Document } from "../document/types.ts";
import type { Draft } from "./draft.ts";
import { type ResolvedReadOptions } from "./options.ts";
/** Builds the selected pages of a draft into a frozen document, within the limits. */
export declare function assemble({ pages, part }: Draft, options: ResolvedReadOptions): Document;
/** Whether `input` is a document from `assemble` that these options would leave as it is. */
export declare function isAssembled(input: object, { pages, limits }: ResolvedReadOptions): input is Document;
