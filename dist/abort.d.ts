/** Stops waiting on abort, while `promise` goes on for whoever else waits for it. */
export declare function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T>;
/** Like `Promise.all`, but a failure is thrown only once all have ended, so that nothing is left running. */
export declare function allEnded<T>(promises: readonly Promise<T>[]): Promise<T[]>;
