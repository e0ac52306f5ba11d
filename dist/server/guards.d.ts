import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
export type GuardSettings = Readonly<{
    host: string;
    key?: string;
    maxRequests: number;
    /** In megabytes. */
    maxUpload: number;
    /** In seconds. */
    timeout: number;
}>;
/** `signal` aborts when the caller leaves or the time is up. */
export type Env = {
    Bindings: HttpBindings;
    Variables: {
        signal: AbortSignal;
    };
};
type Guard = MiddlewareHandler<Env>;
export declare const isLoopback: (host: string) => boolean;
/**
 * Keeps other sites' pages out. Without a key, Host must name this machine, or a site could point its own name here.
 * With one, any name may lead here, as behind a proxy.
 */
export declare const sameSite: ({ key }: GuardSettings) => Guard;
export declare const authorised: ({ key }: GuardSettings) => Guard;
/** Counts a request from before its body is read until its response has ended or its caller has left. */
export declare function admitted({ maxRequests, timeout }: GuardSettings): Guard;
export declare const smallEnough: ({ maxUpload }: GuardSettings) => Guard;
export {};
