import type { Model } from "../model.ts";
import type { Folders } from "./folders.ts";
/** Serves the tools on standard input and output until it is closed. */
export declare function serveMcp(model: () => Promise<Model>, folders: Folders): Readonly<{
    close(): Promise<void>;
}>;
