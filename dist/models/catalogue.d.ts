import type { HubFile } from "./download.ts";
export declare const DEFAULT_BASE = "HuggingFaceTB/SmolLM2-360M-Instruct";
/** The base models that download by name. */
export declare const BASES: ReadonlyMap<string, readonly HubFile[]>;
/** PP-OCRv6 small, by the folder that each part goes to. */
export declare const OCR_FILES: Readonly<Record<"det" | "rec", readonly HubFile[]>>;
