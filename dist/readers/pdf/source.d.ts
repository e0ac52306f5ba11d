import type { PageSource } from "../../ocr/source.ts";
import { type ResolvedReadOptions } from "../options.ts";
export declare function openPdf(bytes: Buffer, options: ResolvedReadOptions): Promise<PageSource>;
