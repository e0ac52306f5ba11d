/** Stops waiting on abort, while `promise` goes on for whoever else waits for it. */
export function unlessAborted(promise, signal) {
    return new Promise((resolve, reject) => {
        const abort = () => reject(signal.reason);
        if (signal?.aborted)
            abort();
        signal?.addEventListener("abort", abort, { once: true });
        promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    });
}
/** Like `Promise.all`, but a failure is thrown only once all have ended, so that nothing is left running. */
export async function allEnded(promises) {
    await Promise.allSettled(promises);
    return await Promise.all(promises);
}
