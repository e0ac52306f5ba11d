import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { LaytextError } from "../errors.ts";
import type { Model } from "../model.ts";
import { rememberingReader } from "../remote/documents.ts";
import { chatRoutes } from "./chat.ts";
import { errorResponse } from "./failures.ts";
import { admitted, authorised, type Env, type GuardSettings, sameSite, smallEnough } from "./guards.ts";
import { describeApi } from "./openapi.ts";
import { restRoutes } from "./rest.ts";

const HEADERS = secureHeaders({
  strictTransportSecurity: false,
  // Under "no-referrer" a browser may send the page's own requests with the origin "null".
  referrerPolicy: "same-origin",
  contentSecurityPolicy: { defaultSrc: ["'self'"], imgSrc: ["'self'", "blob:", "data:"], frameAncestors: ["'none'"] },
});

const inPackage = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export function createApp(model: Model, settings: GuardSettings & Readonly<{ threads?: number }>): Hono<Env> {
  const read = rememberingReader({ threads: settings.threads });
  return new Hono<Env>()
    .use(HEADERS, sameSite(settings))
    .get("/health", (context) => context.json({ status: "ok", backend: model.backend }))
    .get("/openapi.json", (context) => context.json(describeApi()))
    .get("/", serveStatic({ path: inPackage("review/index.html") }))
    .get("/style.css", serveStatic({ path: inPackage("review/style.css") }))
    .get("/review/:name{[a-z]+\\.js}", serveStatic({ root: inPackage("dist") }))
    .use("/v1/*", authorised(settings), admitted(settings), smallEnough(settings))
    .route("/v1", restRoutes(model, read))
    .route("/v1", chatRoutes(model, read))
    .notFound(() => {
      throw new LaytextError("NO_SUCH_ROUTE", "There is no such route. /openapi.json lists them.");
    })
    .onError(errorResponse);
}
