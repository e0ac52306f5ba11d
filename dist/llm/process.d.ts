import { type ErrorCode, LaytextError } from "../errors.ts";
import type { Methods } from "./worker.ts";
/** What it means if the process ends during a call. llama.cpp's reason follows the summary. */
export type Blame = Readonly<{
    code: ErrorCode;
    summary: string;
}>;
export declare const disposedError: () => LaytextError;
/** llama.cpp in a process of its own, since a failed assertion there ends the process. */
export declare class EngineProcess {
    private readonly child;
    private readonly calls;
    private readonly closed;
    private lastCall;
    private log;
    /** Why the process ended, once it has. */
    private reason;
    private disposal;
    constructor(environment?: NodeJS.ProcessEnv);
    get alive(): boolean;
    get pid(): number | undefined;
    call<Name extends keyof Methods>(method: Name, values: Parameters<Methods[Name]>, blame?: Readonly<{
        code: ErrorCode;
        summary: string;
    }>): Promise<ReturnType<Methods[Name]>>;
    /** Ends the process at once. Calls in flight fail. */
    kill(): Promise<void>;
    dispose(): Promise<void>;
    private answer;
    /** Only work in progress keeps the host's event loop alive. */
    private holdHost;
    private fail;
    private failure;
}
