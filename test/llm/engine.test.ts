import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import * as fc from "fast-check";
import { createEngine } from "../../src/llm/engine.ts";
import type { Engine, EngineOptions, Input, Sequence } from "../../src/llm/types.ts";
import { reference } from "./reference.ts";
import { logitError, relativeError, SHARED_RANK, score, someInputs, WIDTH, writeLora, writeModel } from "./tiny.ts";

const defaults = {
  model: await writeModel(),
  lora: { path: await writeLora(), sharedRank: SHARED_RANK },
  tapLayer: 0,
  contextSize: 512,
  precise: true,
  gpu: false,
  threads: 1,
} satisfies EngineOptions;

const engines: Engine[] = [];
after(() => Promise.all(engines.map((engine) => engine.dispose())));

async function open(options: Partial<EngineOptions> = {}): Promise<Engine> {
  engines.push(await createEngine({ ...defaults, ...options }));
  return engines.at(-1)!;
}

/** Appends `inputs` to a sequence that holds `before`, and checks the last `predictions` rows and every state. */
async function check(sequence: Sequence, before: Input[], inputs: Input[], predictions = 1, tolerance = 1e-4) {
  const actual = await sequence.append(inputs, { predictions, score, states: true });
  const { logits, states } = reference([...before, ...inputs]);
  const error = logitError(actual.predictions, logits.slice(logits.length - predictions));
  assert.ok(error < tolerance, `logits are off by ${error}`);
  assert.ok(relativeError(actual.states, states.slice(before.length).flat()) < tolerance);
}

const [whole, split] = [await open(), await open({ batchSize: 7, contextSize: 256 })];
const page = someInputs(1, 30);
const question = someInputs(2, 5, 0);

for (const [name, engine] of Object.entries({ "one batch": whole, "batches of 7": split })) {
  test(`equals the row-by-row reference in ${name}, however many rows have an output`, async () => {
    for (const predictions of [0, 1, 2, 9, page.length]) {
      const sequence = engine.createSequence();
      await check(sequence, [], page, predictions);
      sequence.release();
    }
  });
}

test("stays exact as batches of text alone and batches with embeddings alternate", async () => {
  const sequence = (await open()).createSequence();
  const held: Input[] = [];
  for (const [seed, boxes] of [0, 0, 1, 0, 0.5, 0].entries()) {
    const inputs = someInputs(seed, 4, boxes);
    await check(sequence, held, inputs, 3);
    held.push(...inputs);
  }
});

for (const [type, tolerance] of [
  ["f16", 0.02],
  ["q8_0", 0.15],
] as const) {
  test(`applies a LoRA stored as ${type}, with flash attention and two threads`, async () => {
    const lora = { path: await writeLora(type), sharedRank: SHARED_RANK };
    const sequence = (await open({ lora, precise: false, threads: 2 })).createSequence();
    await check(sequence, [], page, 3, tolerance);
    await check(sequence, page, question, 3, tolerance);
  });
}

test("any mix of appends, forks, truncations and releases, issued without waiting, equals the reference", async () => {
  const kind = fc.constantFrom("append", "append", "append", "fork", "truncate", "release", "wait");
  const operations = fc.array(fc.tuple(kind, fc.nat(1000), fc.integer({ min: 1, max: 9 })), {
    minLength: 10,
    maxLength: 16,
  });
  const property = fc.asyncProperty(operations, async (list) => {
    const live: { sequence: Sequence; held: Input[] }[] = [];
    const checks: Promise<void>[] = [];
    for (const [kind, seed, size] of list) {
      if (live.length === 0) live.push({ sequence: split.createSequence(), held: [] });
      const own = live[seed % live.length]!;
      if (kind === "append") {
        const inputs = someInputs(seed, size, (seed % 3) / 3);
        checks.push(check(own.sequence, own.held, inputs, seed % (size + 1)));
        own.held = [...own.held, ...inputs];
      } else if (kind === "truncate") {
        own.held = own.held.slice(0, size - 1);
        own.sequence.truncate(size - 1);
      } else if (kind === "fork") live.push({ sequence: own.sequence.fork(), held: own.held });
      else if (kind === "release") live.splice(live.indexOf(own), 1)[0]!.sequence.release();
      else await nextTurn();
      for (const { sequence, held } of live) assert.equal(sequence.length, held.length);
    }
    for (const { sequence } of live) sequence.release();
    await Promise.all(checks);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("forks cost no positions, up to the limit of live sequences", async () => {
  const root = whole.createSequence();
  await root.append(page);
  const branches = Array.from({ length: whole.maxSequences - 1 }, () => root.fork());
  assert.throws(() => root.fork(), { code: "LIMIT_EXCEEDED" });
  root.release();
  const results = await Promise.all(branches.map((branch, token) => branch.append([token], { score })));
  for (const token of [0, branches.length - 1]) {
    assert.ok(logitError(results[token]!.predictions, reference([...page, token]).logits.slice(-1)) < 1e-4);
  }
  for (const branch of branches) branch.release();
});

for (const precise of [true, false]) {
  test(`the cache keeps every branch as it grows, ${precise ? "without" : "with"} flash attention`, async () => {
    const answers = async (batchSize: number) => {
      const root = (await open({ contextSize: 2600, batchSize, precise })).createSequence();
      await root.append(someInputs(3, 700));
      const branches = [root.fork(), root.fork(), root.fork()];
      branches[1]!.truncate(300);
      for (const [seed, branch] of branches.entries()) await branch.append(someInputs(seed, 500));
      const results = await Promise.all([root, ...branches].map((branch) => branch.append(question, { score })));
      return results.flatMap(({ predictions }) => predictions);
    };
    // A cache is never smaller than a batch, so the second starts at its full size.
    const [grown, fixed] = [await answers(256), await answers(2600)];
    assert.ok(
      logitError(
        grown,
        fixed.map(({ scores }) => scores),
      ) < (precise ? 1e-4 : 0.02),
    );
  });
}

test("a sequence longer than the context is refused before any of it is read", async () => {
  const sequence = split.createSequence();
  await assert.rejects(sequence.append(someInputs(1, 257)), { code: "CONTEXT_OVERFLOW", message: /257.*256/ });
  assert.equal(sequence.length, 0);
  await sequence.append(someInputs(1, 256));
  sequence.release();
});

test("a full cache fails only the append that does not fit", async () => {
  const [filler, large, small] = [split.createSequence(), split.createSequence(), split.createSequence()];
  await filler.append(someInputs(1, 252));
  await Promise.all([
    assert.rejects(large.append(question), { code: "CONTEXT_OVERFLOW" }),
    check(small, [], question.slice(0, 2)),
  ]);
  filler.release();
  large.truncate(0);
  await check(large, [], page);
  large.release();
  small.release();
});

test("an abort stops its own append between batches and no other", async () => {
  const controller = new AbortController();
  const [first, aborted, other] = [split.createSequence(), split.createSequence(), split.createSequence()];
  await aborted.append(question);
  await Promise.all([
    first.append([1]).then(() => controller.abort(new Error("enough"))),
    assert.rejects(aborted.append(someInputs(1, 200), { signal: controller.signal }), /enough/),
    check(other, [], page),
  ]);
  await assert.rejects(aborted.append([1]), { code: "INVALID_ARGUMENT", message: /earlier append/ });
  aborted.truncate(question.length);
  await assert.rejects(aborted.append([1], { signal: controller.signal }), /enough/);
  await check(aborted, question, page);
  for (const sequence of [first, aborted, other]) sequence.release();
});

test("bad input is refused before it reaches llama.cpp", async () => {
  const sequence = whole.createSequence();
  const bad = [-1, score.length, 1.5, new Float32Array(WIDTH - 1), new Float32Array(WIDTH).fill(Number.NaN)];
  for (const input of bad) await assert.rejects(sequence.append([input]), { code: "INVALID_ARGUMENT" });
  for (const options of [{ predictions: 2 }, { top: -1 }, { score: [score.length] }]) {
    await assert.rejects(sequence.append([1], options), { code: "INVALID_ARGUMENT" });
  }
  assert.throws(() => sequence.truncate(-1), { code: "INVALID_ARGUMENT" });
  await check(sequence, [], question);
  sequence.release();
  await assert.rejects(sequence.append([1]), { code: "DISPOSED" });
});
