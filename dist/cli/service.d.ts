import type { Job } from "./terminal.ts";
/** Imports a module of ours that needs optional peer dependencies. */
export declare function needing<T>(packages: string, loading: Promise<T>): Promise<T>;
/** Resolves at Ctrl-C or SIGTERM. */
export declare function interrupted({ signal }: Job): Promise<void>;
