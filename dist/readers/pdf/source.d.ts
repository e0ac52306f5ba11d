import type { PageSource } from "../../ocr/source.js";
import { type ResolvedReadOptions } from "../options.js";
export declare function openPdf(bytes: Buffer, options: ResolvedReadOptions): Promise<PageSource>;
