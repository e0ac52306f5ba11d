import type { Model } from "../model.js";
import type { Folders } from "./folders.js";
/** Serves the tools on standard input and output until it is closed. */
export declare function serveMcp(model: () => Promise<Model>, folders: Folders): Readonly<{
    close(): Promise<void>;
}>;
