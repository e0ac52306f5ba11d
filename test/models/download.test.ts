import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { beforeEach, type TestContext, test } from "node:test";
import { promisify } from "node:util";
import { resolveBase } from "../../src/models/base.ts";
import { ensureFile, type HubFile } from "../../src/models/download.ts";
import { bytesOf } from "../../src/models/files.ts";
import { ensureOcrModels } from "../../src/models/ocr.ts";
import type { Progress } from "../../src/progress.ts";
import { noise, scratchFolders } from "./support.ts";

const folder = scratchFolders();
const BYTES = Buffer.from(bytesOf(noise([50_000]).values));
const sha256 = createHash("sha256").update(BYTES).digest("hex");
const FILE: HubFile = { repo: "maker/model", revision: "abc", name: "weights.bin", sha256, size: BYTES.length };
let path: string;

beforeEach(() => {
  for (const name of Object.keys(process.env)) {
    if (/^(HF_|HUGGINGFACE_|LAYTEXT_)|_proxy$/i.test(name)) delete process.env[name];
  }
  Object.assign(process.env, { HF_HOME: folder(), LAYTEXT_CACHE_DIR: folder() });
  path = join(folder(), "weights.bin");
});

const withRanges: RequestListener = ({ headers }, response) => {
  const from = Number(/\d+/.exec(headers.range ?? "")?.[0] ?? 0);
  if (from >= BYTES.length) return response.writeHead(416).end();
  if (from > 0) response.writeHead(206, { "content-range": `bytes ${from}-${BYTES.length - 1}/${BYTES.length}` });
  response.end(BYTES.subarray(from));
};

async function listen(t: TestContext, listener: RequestListener) {
  const requests: IncomingMessage[] = [];
  const server = createServer(listener).on("request", (request) => requests.push(request));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { server, requests, port, url: `http://127.0.0.1:${port}` };
}

async function hub(t: TestContext, listener = withRanges) {
  const started = await listen(t, listener);
  process.env.HF_ENDPOINT = `${started.url}/`;
  return started;
}

function leavePartial(bytes: Uint8Array): void {
  const partial = `${path}.${sha256.slice(0, 12)}.part`;
  writeFileSync(partial, bytes);
  utimesSync(partial, 0, 0);
}

function assertArrived(): void {
  assert.ok(readFileSync(path).equals(BYTES));
  assert.deepEqual(readdirSync(dirname(path)), ["weights.bin"]);
}

test("announces size and destination, downloads once, and replaces a damaged copy", async (t) => {
  const { requests } = await hub(t);
  const reports: Progress[] = [];
  await ensureFile(FILE, path, { onProgress: (progress) => reports.push(progress) });
  const task = `Downloading maker/model/weights.bin to ${path}`;
  assert.deepEqual(reports[0], { task, done: 0, total: BYTES.length, unit: "bytes" });
  assert.equal(reports.at(-1)!.done, BYTES.length);
  await ensureFile(FILE, path);
  assert.deepEqual(
    requests.map(({ url }) => url),
    ["/maker/model/resolve/abc/weights.bin"],
  );
  writeFileSync(path, BYTES.with(9, BYTES[9]! ^ 1));
  await ensureFile({ ...FILE, size: undefined }, path);
  assertArrived();
});

test("goes on from where the connection broke", async (t) => {
  const { requests } = await hub(t, (request, response) => {
    if (request.headers.range) return withRanges(request, response);
    response.writeHead(200, { "content-length": BYTES.length }).write(BYTES.subarray(0, 1000));
  });
  await ensureFile(FILE, path, { onProgress: ({ done }) => done === 1000 && requests[0]!.socket.destroy() });
  assert.deepEqual(
    requests.map(({ headers }) => headers.range),
    [undefined, "bytes=1000-"],
  );
  assertArrived();
});

test("an abort keeps the bytes so far, under another name", async (t) => {
  await hub(t, (_, response) => response.write(BYTES.subarray(0, 1000)));
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: ({ done }: Progress) => done > 0 && controller.abort() };
  await assert.rejects(ensureFile(FILE, path, options), { name: "AbortError" });
  const sizes = readdirSync(dirname(path)).map((name) => [name.slice(-5), readFileSync(join(path, "..", name)).length]);
  assert.deepEqual(sizes, [[".part", 1000]]);
});

const LEFTOVERS: Record<string, [Buffer, RequestListener, (string | undefined)[]]> = {
  "a sound start": [BYTES.subarray(0, 500), withRanges, ["bytes=500-"]],
  "a wrong start": [Buffer.alloc(500), withRanges, ["bytes=500-", undefined]],
  "the whole file": [BYTES, withRanges, [`bytes=${BYTES.length}-`]],
  "a start, with a server that ignores ranges": [BYTES.subarray(0, 500), (_, out) => out.end(BYTES), ["bytes=500-"]],
};

for (const [name, [leftover, listener, ranges]] of Object.entries(LEFTOVERS)) {
  test(`finishes after an earlier run left ${name}`, async (t) => {
    const { requests } = await hub(t, listener);
    leavePartial(leftover);
    await ensureFile(FILE, path);
    assert.deepEqual(
      requests.map(({ headers }) => headers.range),
      ranges,
    );
    assertArrived();
  });
}

const FAILURES: [RequestListener, RegExp][] = [
  [(_, response) => response.end(Buffer.alloc(BYTES.length)), /pinned SHA-256/],
  [(_, response) => response.end(Buffer.alloc(BYTES.length + 1)), /larger than the pinned/],
  [(_, response) => response.writeHead(404).end(), /status 404/],
  [(_, response) => response.writeHead(503).end(), /status 503/],
  [(request) => request.socket.destroy(), /cannot be reached/],
];

for (const [listener, message] of FAILURES) {
  test(`fails with ${message} and keeps nothing`, async (t) => {
    await hub(t, listener);
    await assert.rejects(ensureFile(FILE, path), { code: "DOWNLOAD_FAILED", message });
    assert.deepEqual(readdirSync(dirname(path)), []);
  });
}

test("the token goes to the endpoint and not to where it redirects", async (t) => {
  const storage = await listen(t, withRanges);
  const { requests } = await hub(t, (_, response) => response.writeHead(302, { location: storage.url }).end());
  process.env.HF_TOKEN = "made-up";
  await ensureFile(FILE, path);
  const sent = [...requests, ...storage.requests].map(({ headers }) => headers.authorization);
  assert.deepEqual(sent, ["Bearer made-up", undefined]);
  assertArrived();
});

test("goes through the proxy that the environment names", async (t) => {
  const { port, requests } = await hub(t);
  const proxy = await listen(t, withRanges);
  process.env.HTTP_PROXY = proxy.url;
  await ensureFile(FILE, path);
  assert.deepEqual([proxy.requests.map(({ url }) => new URL(url).host), requests], [[`127.0.0.1:${port}`], []]);
  assertArrived();
});

test("asks the proxy for a tunnel to an endpoint that uses TLS", async (t) => {
  const [{ port }, proxy] = [await hub(t), await listen(t, withRanges)];
  const tunnels = new Set();
  proxy.server.on("connect", (request, socket) => {
    tunnels.add(request.url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  Object.assign(process.env, { HF_ENDPOINT: `https://127.0.0.1:${port}`, HTTPS_PROXY: proxy.url });
  await assert.rejects(ensureFile(FILE, path), { code: "DOWNLOAD_FAILED" });
  assert.deepEqual([...tunnels], [`127.0.0.1:${port}`]);
});

test("offline, it uses Hugging Face's cache or says what is missing", async (t) => {
  const { requests } = await hub(t);
  process.env.HF_HUB_OFFLINE = "1";
  await assert.rejects(ensureFile(FILE, path), { code: "DOWNLOAD_FAILED", message: /HF_HUB_OFFLINE/ });
  await assert.rejects(resolveBase(), { code: "DOWNLOAD_FAILED", message: /SmolLM2-360M-Instruct/ });
  const repo = join(process.env.HF_HOME!, "hub", "models--maker--model");
  for (const [revision, bytes] of Object.entries({ older: BYTES.subarray(1), same: BYTES })) {
    mkdirSync(join(repo, "snapshots", revision), { recursive: true });
    writeFileSync(join(repo, revision), bytes);
    symlinkSync(join("..", "..", revision), join(repo, "snapshots", revision, FILE.name));
  }
  await ensureFile(FILE, path);
  assertArrived();
  assert.equal(requests.length, 0);
});

test("two processes that write at once both end with the whole file", async (t) => {
  const waiting: (() => void)[] = [];
  await hub(t, (request, response) => {
    if (waiting.push(() => withRanges(request, response)) === 2) for (const answer of waiting) answer();
  });
  leavePartial(BYTES.subarray(0, 500));
  const script = `const { ensureFile } = await import("${new URL("../../src/models/download.ts", import.meta.url)}");
    await ensureFile(...JSON.parse(process.argv[1]));`;
  const args = ["--input-type=module", "-e", script, JSON.stringify([FILE, path])];
  await Promise.all([promisify(execFile)(process.execPath, args), ensureFile(FILE, path)]);
  assertArrived();
});

test("a second caller follows a download that is under way", async (t) => {
  const { requests } = await hub(t);
  await Promise.all([ensureFile(FILE, path), ensureFile(FILE, path)]);
  assert.equal(requests.length, 1);
  assertArrived();
});

test("OCR weights come from the named folder, or else from the makers' pinned revision", async (t) => {
  const { requests } = await hub(t, (_, response) => response.writeHead(404).end());
  await assert.rejects(ensureOcrModels(), { code: "DOWNLOAD_FAILED", message: /LAYTEXT_OCR_DIR/ });
  assert.match(requests[0]!.url!, /^\/PaddlePaddle\/PP-OCRv6_small_det_onnx\/resolve\/[0-9a-f]{40}\/inference.onnx$/);
  process.env.LAYTEXT_OCR_DIR = "from-variable";
  assert.equal(await ensureOcrModels(), "from-variable");
  assert.equal(await ensureOcrModels({ dir: "from-option" }), "from-option");
});
