/** The documents under a folder, in order of name. It leaves out hidden entries, and follows no link to a folder. */
export declare function walk(folder: string, skipped?: string[]): AsyncGenerator<string>;
