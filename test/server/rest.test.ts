import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { load } from "../../src/index.ts";
import { laytext, start } from "../cli/support.ts";
import { boxOf } from "../document/pages.ts";
import { INVOICE } from "../model/support.ts";
import { addressOf, base64, bill, post, refusal, serve, TOTAL } from "./support.ts";

const model = await load();
const server = await serve(model);
const { url } = server;
after(() => server.close().then(() => model.dispose()));

const SCHEMA = { type: "object", properties: { total: { type: "number" }, date: { type: "string", format: "date" } } };

test("each route answers as its OpenAPI description says", async () => {
  const { paths } = await (await fetch(`${url}/openapi.json`)).json();
  const call = async (path, body?) => {
    const reply = await (await (body ? post(url + path, body) : fetch(url + path))).json();
    const { schema } = paths[path][body ? "post" : "get"].responses[200].content["application/json"];
    z.fromJSONSchema(schema).parse(reply);
    return reply;
  };
  const document = await call("/v1/read", { file: base64(bill()) });
  const { evidence } = await call("/v1/ask", { document, question: TOTAL, explain: true });
  assert.deepEqual(evidence, [{ page: 1, box: boxOf(bill().pages[0], "9.50"), text: "9.50" }]);
  assert.deepEqual((await call("/v1/extract", { document, schema: SCHEMA })).data, { total: 9.5, date: "2025-06-14" });
  assert.equal((await call("/v1/classify", { document, labels: ["poem", "receipt"] })).label, "receipt");
  assert.deepEqual(Object.keys(await call("/v1/schemas")), ["invoice", "receipt"]);
  assert.equal((await call("/health")).status, "ok");
});

test("a form carries the file and the options", async () => {
  const form = new FormData();
  form.append("file", new Blob([JSON.stringify(bill())]));
  for (const question of [TOTAL, "What is the date?"]) form.append("question", question);
  form.append("pages", "[1]");
  const answers = await (await post(`${url}/v1/ask`, form)).json();
  assert.deepEqual(
    answers.map(({ text }) => text),
    ["9.50", "14/06/2025"],
  );
  const picture = await post(`${url}/v1/render`, { file: readFileSync(INVOICE).toString("base64") });
  assert.equal(Buffer.from(await picture.arrayBuffer()).toString("latin1", 1, 4), "PNG");
});

test("values stream before the result", async () => {
  const events = async (route, body) => {
    const text = await (await post(url + route, { document: bill(), stream: true, ...body })).text();
    return [...text.matchAll(/^event: (\w+)$/gm)].map(([, name]) => name);
  };
  assert.deepEqual(await events("/v1/extract", { schema: SCHEMA }), ["field", "field", "result"]);
  assert.deepEqual(await events("/v1/ask", { question: [TOTAL, "Which shop?"] }), ["answer", "answer", "result"]);
  assert.deepEqual(await events("/v1/ask", { question: " " }), ["error"]);
});

test("no path is opened and no URL fetched", async () => {
  let fetched = 0;
  const mine = createServer((_, response) => response.end(String(fetched++))).listen(0, "127.0.0.1");
  await once(mine, "listening");
  const form = new FormData();
  form.append("file", INVOICE);
  const bodies = [
    { file: INVOICE },
    { document: INVOICE },
    form,
    { file: `http://127.0.0.1:${mine.address().port}/a` },
  ];
  for (const body of [...bodies, { document: bill(), ocrDir: "." }]) {
    assert.deepEqual(await refusal(await post(`${url}/v1/read`, body)), [400, "INVALID_ARGUMENT"]);
  }
  mine.close();
  assert.equal(fetched, 0);
});

test("bad requests get their status and code", async () => {
  const slow = { type: "object", properties: { total: { type: "string", pattern: "^(.?){60}.{60}$" } } };
  const cases = [
    ["/v1/read", { file: Buffer.from("%PDF-1.7 and no more").toString("base64") }, 422, "INCOMPLETE_DOCUMENT"],
    ["/v1/read", { file: Buffer.from("plain words").toString("base64") }, 415, "UNSUPPORTED_FORMAT"],
    ["/v1/read", {}, 400, "INVALID_ARGUMENT"],
    ["/v1/extract", { document: bill(), schema: "schema.js" }, 400, "INVALID_ARGUMENT"],
    ["/v1/extract", { document: bill(), schema: slow }, 400, "UNSUPPORTED_SCHEMA"],
    ["/v1/read", { document: Array(1e6).fill({}) }, 413, "LIMIT_EXCEEDED"],
    ["/v1/nothing", {}, 404, "NO_SUCH_ROUTE"],
  ];
  for (const [route, body, ...expected] of cases)
    assert.deepEqual(await refusal(await post(url + route, body)), expected);
  assert.deepEqual(await refusal(await post(`${url}/v1/read`, null, { body: "{" })), [400, "INVALID_ARGUMENT"]);
});

const statusOf = async (address, headers) =>
  (await once(request(address, { headers }).end(), "response"))[0].resume().statusCode;

test("other hosts and origins are refused", async () => {
  const headers = [
    { host: "shop.example" },
    { host: "127.0.0.1.example" },
    { origin: "http://shop.example" },
    { origin: "null" },
  ];
  for (const one of headers) assert.equal(await statusOf(`${url}/v1/models`, one), 403);
  for (const one of [{ origin: url }, { host: "localhost:1" }])
    assert.equal(await statusOf(`${url}/v1/models`, one), 200);
});

test("a key guards the routes, and is needed to listen beyond this machine", async () => {
  const key = "a-key-for-this-test";
  const guarded = await serve(model, { key });
  const status = (authorization) => statusOf(`${guarded.url}/v1/models`, { authorization, host: "proxy.example" });
  assert.deepEqual([await status(""), await status("Bearer wrong"), await status(`Bearer ${key}`)], [401, 401, 200]);
  await guarded.close();
  const { code, stderr } = await laytext(["serve", "--host", "0.0.0.0"]);
  assert.deepEqual([code, /needs a key/.test(stderr)], [1, true]);
});

test("overload gets 429, a caller that leaves frees its place, and size and time are limited", async () => {
  const small = await serve(model, { maxRequests: 1, maxUpload: 1, timeout: 1 });
  const stalled = request(`${small.url}/v1/read`, { method: "POST", headers: { expect: "100-continue" } });
  await once(
    stalled.on("error", () => {}),
    "continue",
  );
  const busy = await fetch(`${small.url}/v1/models`);
  assert.deepEqual([...(await refusal(busy)), busy.headers.get("retry-after")], [429, "OVERLOADED", "1"]);
  stalled.destroy();
  await sleep(100);
  assert.deepEqual(await refusal(await post(`${small.url}/v1/read`, { file: "A".repeat(1e6) })), [
    413,
    "LIMIT_EXCEEDED",
  ]);
  const endless = { document: bill(), question: Array.from({ length: 1000 }, (_, n) => `What is item ${n}?`) };
  assert.deepEqual(await refusal(await post(`${small.url}/v1/ask`, endless)), [504, "TIMED_OUT"]);
  await small.close();
});

test("the command serves, logs no document, and stops at SIGTERM", async () => {
  const child = start(["serve", "--port", "0"]);
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
  const address = await addressOf(child);
  assert.match(address, /^http:\/\/127\.0\.0\.1:/);
  assert.equal((await (await post(`${address}/v1/ask`, { document: bill(), question: TOTAL })).json()).text, "9.50");
  child.kill();
  assert.deepEqual([(await once(child, "close"))[0], log], [143, `Listening on ${address}\n`]);
});
