import type { Document } from "../../document/types.ts";
import { type ResolvedReadOptions } from "../../readers/options.ts";
import type { SourceKind } from "./jobs.ts";
/** Reads the selected pages of a PDF or an image. The OCR models are fetched only when a page needs them. */
export declare function readPages(kind: SourceKind, bytes: Uint8Array, options: ResolvedReadOptions): Promise<Document>;
