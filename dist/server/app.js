import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { LaytextError } from "../errors.js";
import { rememberingReader } from "../remote/documents.js";
import { chatRoutes } from "./chat.js";
import { errorResponse } from "./failures.js";
import { admitted, authorised, sameSite, smallEnough } from "./guards.js";
import { describeApi } from "./openapi.js";
import { restRoutes } from "./rest.js";
const HEADERS = secureHeaders({
    strictTransportSecurity: false,
    // Under "no-referrer" a browser may send the page's own requests with the origin "null".
    referrerPolicy: "same-origin",
    contentSecurityPolicy: { defaultSrc: ["'self'"], imgSrc: ["'self'", "blob:", "data:"], frameAncestors: ["'none'"] },
});
const inPackage = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export function createApp(model, settings) {
    const read = rememberingReader({ threads: settings.threads });
    return new Hono()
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
