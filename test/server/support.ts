import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Model } from "../../src/model.ts";
import { listen, type ServerSettings } from "../../src/server/listen.ts";
import { typed } from "../document/pages.ts";

export const TOTAL = "What is the total?";
export const bill = (total = "9.50") => ({ pages: [typed(`Corner Shop\nDate     14/06/2025\nTotal    ${total}`)] });
export const base64 = (document) => Buffer.from(JSON.stringify(document)).toString("base64");

export const serve = (model: Model, settings: Partial<ServerSettings> = {}) =>
  listen(model, { host: "127.0.0.1", port: 0, maxRequests: 64, maxUpload: 50, timeout: 300, ...settings });

export const post = (url: string, body, init: RequestInit = {}) =>
  fetch(url, { method: "POST", body: body instanceof FormData ? body : JSON.stringify(body), ...init });

export const refusal = async (response: Response) => [response.status, (await response.json()).error?.code];

/** The address that a `laytext serve` process prints. */
export const addressOf = async (child) => /http\S+/.exec((await once(createInterface(child.stdout), "line"))[0])![0];
