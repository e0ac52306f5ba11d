import type { JobOptions } from "../progress.ts";
/** One file of a Hugging Face repository, pinned by its hash. */
export type HubFile = Readonly<{
    repo: string;
    revision: string;
    name: string;
    sha256: string;
    size?: number;
}>;
/**
 * Makes `path` hold `file`, from the first of: `path` itself, Hugging Face's cache, the hub. The hash is checked
 * every time, so a damaged copy is replaced.
 */
export declare function ensureFile(file: HubFile, path: string, options?: JobOptions): Promise<void>;
