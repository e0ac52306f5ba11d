import { Option } from "commander";
import type { Box } from "../document/types.ts";
import type { Region } from "../tasks/answer.ts";
export type OutputFlags = Readonly<{
    json?: boolean;
}>;
export type ReadFlags = OutputFlags & Readonly<{
    password?: string;
    pages?: number[];
    threads?: number;
}>;
export type ModelFlags = OutputFlags & Readonly<{
    model?: string;
    adapter?: string | false;
    gpu?: "auto" | "cuda" | "metal" | "vulkan" | "off" | false;
    threads?: number;
    locale?: string;
}>;
export type TaskFlags = ReadFlags & ModelFlags & Readonly<{
    image?: string;
}>;
export declare const readOptions: () => Option[];
export declare const loadOptions: () => Option[];
export declare const modelOptions: () => Option[];
export declare const taskOptions: () => Option[];
export declare function integer(text: string): number;
export declare function count(text: string): number;
/** Items between commas. A repeated flag adds to them. */
export declare function list(text: string, earlier?: readonly string[]): string[];
export declare function pages(text: string, earlier?: readonly number[]): number[];
/** Takes a box with or without the brackets that answers print. */
export declare function region(text: string): Region | Box;
