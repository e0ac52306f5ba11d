import type { HubFile } from "./download.ts";
type Report = (done: number, total?: number) => void;
/** Completes the file at `partial` from the hub, going on after dropped connections. True if it kept earlier bytes. */
export declare function transfer(file: HubFile, partial: string, report: Report, signal?: AbortSignal): Promise<boolean>;
export {};
