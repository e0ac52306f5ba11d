import { isIPv4 } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { timingSafeEqual } from "hono/utils/buffer";
import { LaytextError } from "../errors.ts";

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
export type Env = { Bindings: HttpBindings; Variables: { signal: AbortSignal } };
type Guard = MiddlewareHandler<Env>;

/** `setTimeout` fires at once past this. */
const LONGEST_MS = 2 ** 31 - 1;

export const isLoopback = (host: string): boolean =>
  ["localhost", "::1", "[::1]"].includes(host) || (isIPv4(host) && host.startsWith("127."));

const hostOf = (url: string): string | undefined => (URL.canParse(url) ? new URL(url).host : undefined);

/**
 * Keeps other sites' pages out. Without a key, Host must name this machine, or a site could point its own name here.
 * With one, any name may lead here, as behind a proxy.
 */
export const sameSite =
  ({ key }: GuardSettings): Guard =>
  (context, next) => {
    const [{ host, hostname }, origin] = [new URL(context.req.url), context.req.header("origin")];
    if (!key && !isLoopback(hostname)) throw new LaytextError("FORBIDDEN", "The Host header must name this machine.");
    if (origin !== undefined && hostOf(origin) !== host) {
      throw new LaytextError("FORBIDDEN", "Pages of other origins may not call this server.");
    }
    return next();
  };

export const authorised =
  ({ key }: GuardSettings): Guard =>
  async (context, next) => {
    const sent = context.req.header("authorization")?.replace(/^bearer +/i, "") ?? "";
    if (key && !(await timingSafeEqual(sent, key))) {
      throw new LaytextError("UNAUTHORIZED", "Send the server's key, as Authorization: Bearer KEY.");
    }
    await next();
  };

/** Counts a request from before its body is read until its response has ended or its caller has left. */
export function admitted({ maxRequests, timeout }: GuardSettings): Guard {
  let inProgress = 0;
  return (context, next) => {
    const { incoming, outgoing } = context.env;
    const left = () => new LaytextError("INVALID_ARGUMENT", "The caller has left.");
    if (outgoing.destroyed) throw left();
    if (inProgress >= maxRequests) throw new LaytextError("OVERLOADED", "The server is busy. Try again shortly.");
    inProgress++;
    const controller = new AbortController();
    const expire = (): void => {
      controller.abort(new LaytextError("TIMED_OUT", `The request took over ${timeout} seconds.`));
      if (!incoming.complete) incoming.destroy();
    };
    const timer = setTimeout(expire, Math.min(1000 * timeout, LONGEST_MS));
    outgoing.once("close", () => {
      inProgress--;
      clearTimeout(timer);
      controller.abort(left());
    });
    context.set("signal", controller.signal);
    return next();
  };
}

export const smallEnough = ({ maxUpload }: GuardSettings): Guard =>
  bodyLimit({
    maxSize: 1e6 * maxUpload,
    onError() {
      throw new LaytextError("LIMIT_EXCEEDED", `The request is larger than ${maxUpload} MB. Raise --max-upload.`);
    },
  });
