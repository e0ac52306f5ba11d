import type { ReadOptions } from "../readers/options.ts";
import type { Shelf } from "./tools.ts";
export type Folders = Shelf & Readonly<{
    roots: readonly string[];
    /** The real path of a plain file inside the folders, or else undefined. */
    locate(name: string): Promise<string | undefined>;
}>;
/** The files that really lie in these folders, once every link is followed. */
export declare function openFolders(folders: readonly string[], options: ReadOptions): Promise<Folders>;
