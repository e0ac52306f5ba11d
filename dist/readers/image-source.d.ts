import type { PageSource } from "../ocr/source.ts";
import { type ResolvedReadOptions } from "./options.ts";
export declare function openImage(bytes: Buffer, options: ResolvedReadOptions): Promise<PageSource>;
