import type { Document } from "../../document/types.js";
import { type ResolvedReadOptions } from "../../readers/options.js";
import type { SourceKind } from "./jobs.js";
/** Reads the selected pages of a PDF or an image. The OCR models are fetched only when a page needs them. */
export declare function readPages(kind: SourceKind, bytes: Uint8Array, options: ResolvedReadOptions): Promise<Document>;
