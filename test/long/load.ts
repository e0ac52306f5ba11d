import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { treeMb } from "../../bench/speed/memory.ts";
import { Random } from "../../src/training/random.ts";
import { INVOICE } from "../model/support.ts";
import { addressOf, base64, bill, post, refusal, TOTAL } from "../server/support.ts";

const [CLIENTS, REQUESTS] = [32, 2000];
const child = spawn(process.execPath, ["dist/cli/main.js", "serve", "--port", "0"]);
after(() => child.kill("SIGKILL"));
const url = await addressOf(child);

const schema = { type: "object", properties: { total: { type: "number" } } };
const GOOD = Array.from({ length: 12 }, (_, n) => bill(`${n + 1}.${n % 10}5`)).flatMap((document) => [
  ["/v1/ask", { document, question: TOTAL }],
  ["/v1/extract", { file: base64(document), schema }],
]);
GOOD.push(["/v1/ask", { file: readFileSync(INVOICE, "base64"), question: "What is the invoice number?" }]);
const BAD = ["%PDF-1.7 and no more", "plain words", '{"pages": [', "\x89PNG\r\n\x1a\nbroken"].map((text) => ({
  file: Buffer.from(text, "latin1").toString("base64"),
  question: TOTAL,
}));

const withoutConfidence = (key, value) => (key === "confidence" ? undefined : value);
const answerTo = async ([route, body]) => JSON.parse(await (await post(url + route, body)).text(), withoutConfidence);

test("many clients, with bad files and lost connections among them, get the answers of one", async (context) => {
  const expected = new Map();
  for (const request of GOOD) expected.set(request, await answerTo(request));
  const random = new Random(1);
  const acts = {
    async good() {
      const request = random.pick(GOOD);
      assert.deepEqual(await answerTo(request), expected.get(request));
    },
    async bad() {
      assert.ok([415, 422].includes((await refusal(await post(`${url}/v1/ask`, random.pick(BAD))))[0]));
    },
    async cancelled() {
      const body = { document: bill(`${random.int(100, 9999)}.00`), question: TOTAL, stream: random.chance(0.5) };
      const reply = post(`${url}/v1/ask`, body, { signal: AbortSignal.timeout(random.int(1, 400)) });
      await reply.then((response) => response.text()).catch(({ name }) => assert.match(name, /Timeout|Abort/));
    },
    async dropped() {
      const socket = connect(Number(new URL(url).port), "127.0.0.1");
      socket.write('POST /v1/ask HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999\r\n\r\n{"document"');
      await sleep(random.int(5, 50));
      socket.resetAndDestroy();
    },
  };
  const { good, bad, cancelled, dropped } = acts;
  const memory = [];
  let sent = 0;
  async function client() {
    while (sent++ < REQUESTS) {
      memory.push(treeMb(child.pid));
      await random.weighted([
        [good, 6],
        [bad, 2],
        [cancelled, 1],
        [dropped, 1],
      ])();
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, client));
  const peaks = [0, 1, 2, 3].map((quarter) =>
    Math.max(...memory.slice((quarter * REQUESTS) / 4, ((quarter + 1) * REQUESTS) / 4)),
  );
  context.diagnostic(`peak MB by quarter: ${peaks.map(Math.round).join(", ")}`);
  assert.ok(peaks[3] < 1.05 * peaks[1]);
});

test("when the engine dies, the calls in flight fail with a typed error and the next works", async () => {
  const question = Array.from({ length: 50 }, (_, n) => `What is item ${n}?`);
  const doomed = [1, 2].map((n) => post(`${url}/v1/ask`, { document: bill(`${n}.11`), question }));
  await sleep(300);
  execFileSync("pkill", ["-KILL", "-P", String(child.pid), "-f", "llm/worker"]);
  for (const reply of doomed) assert.deepEqual(await refusal(await reply), [503, "ENGINE_FAILED"]);
  assert.equal((await answerTo(GOOD[0])).text, "1.05");
});
