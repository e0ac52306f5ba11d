import { LaytextError } from "../errors.ts";
export declare function malformed(format: string, fault: string): LaytextError;
export declare function unfinished(engine: string, state: "is still running" | "failed"): LaytextError;
export declare function failedPage(engine: string): (page: number) => LaytextError;
/** For a valid result that was not asked to hold the page's text, and so must not pass for a blank page. */
export declare function textless(engine: string, holds: string, remedy: string): LaytextError;
export declare function severalDocuments(format: string, count: number): LaytextError;
export declare function unsupported(what: string): LaytextError;
