import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Redis } from "ioredis";
import { laytext, start } from "../cli/support.ts";
import { scratchFolders } from "../models/support.ts";
import { bill } from "../server/support.ts";
import { needsRedis, startRedis, until } from "./support.ts";

const cwd = scratchFolders()();
const totals = [11.5, 12.5, 13.5, 14.5, 15.5, 16.5];
for (const total of totals) writeFileSync(join(cwd, `${total}.json`), JSON.stringify(bill(total.toFixed(2))));
writeFileSync(join(cwd, "99.pdf"), "%PDF-1.7 and no more");
writeFileSync(join(cwd, "schema.json"), JSON.stringify({ type: "object", properties: { total: { type: "number" } } }));
const extract = (url) => laytext(["extract", ".", "-s", "schema.json", "--format", "jsonl", "--queue", url], { cwd });
const options = { ...needsRedis, timeout: 180_000 };

test("each file gets exactly one result, though a worker is killed in mid-job", options, async (context) => {
  const { server, url } = await startRedis(cwd);
  const children = [server];
  context.after(() => children.map((child) => child.kill("SIGKILL")));
  const worker = () => children[children.push(start(["worker", "--queue", url])) - 1];

  const [doomed, running] = [worker(), extract(url)];
  const [, id] = /Taking job (\S+)/.exec(await until(doomed.stderr, /Taking job/));
  doomed.kill("SIGKILL");
  const heir = worker();
  const [{ stdout, code }] = await Promise.all([running, until(heir.stderr, new RegExp(id))]);
  const results = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    results.map(({ file, data, error }) => [file, data?.total ?? error.code]),
    [...totals.map((total) => [`${total}.json`, total]), ["99.pdf", "INCOMPLETE_DOCUMENT"]],
  );
  assert.equal(code, 1);

  const redis = new Redis(url);
  const [keys, events] = [await redis.keys("*"), await redis.xrange("bull:laytext-extract:events", "-", "+")];
  redis.disconnect();
  assert.doesNotMatch(keys.join(), /[0-9a-f]{8}-/);
  assert.doesNotMatch(JSON.stringify(events), /total/);

  heir.kill();
  assert.equal((await once(heir, "close"))[0], 143);
  server.kill();
  await once(server, "close");
  assert.match((await extract(url)).stderr, /^QUEUE_FAILED: .*ECONNREFUSED/);
});
