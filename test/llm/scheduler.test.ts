import assert from "node:assert/strict";
import { test } from "node:test";
import type { Step } from "../../src/llm/protocol.ts";
import { Scheduler } from "../../src/llm/scheduler.ts";

/** A scheduler that records each step as its edits and `sequence:rows`. */
function recording(batchSize: number) {
  const steps: string[] = [];
  const run = async ({ edits, spans }: Step) => {
    steps.push([...edits.map(({ kind }) => kind), ...spans.map((s) => `${s.sequence}:${s.inputs.length}`)].join(" "));
    return spans.map(() => ({ predictions: [], states: new Float32Array() }));
  };
  const scheduler = new Scheduler(run, batchSize, 100);
  const append = (sequence: number, start: number, rows: number) => {
    const inputs = Array<number>(rows).fill(0);
    return scheduler.append({ sequence, start, inputs, predictions: 0, top: 0, score: [], states: false }, undefined);
  };
  return { scheduler, append, steps };
}

test("callers that decode step by step share every batch", async () => {
  const { append, steps } = recording(8);
  const decode = async (length: number, sequence: number) => {
    for (let position = 0; position < length; position++) await append(sequence, position, 1);
  };
  await Promise.all([3, 1, 2].map(decode));
  assert.deepEqual(steps, ["0:1 1:1 2:1", "0:1 2:1", "0:1"]);
});

test("forks wait for their source without holding up other sequences", async () => {
  const { scheduler, append, steps } = recording(8);
  append(0, 0, 10);
  for (const sequence of [1, 2]) {
    scheduler.edit({ kind: "fork", sequence, source: 0 });
    append(sequence, 10, 2);
  }
  append(3, 0, 1);
  await scheduler.idle();
  assert.deepEqual(steps, ["0:8", "0:2 3:1", "fork fork 1:2 2:2"]);
});

test("no append overtakes a truncation that makes room for it", async () => {
  const { scheduler, append, steps } = recording(8);
  append(0, 0, 3);
  scheduler.edit({ kind: "truncate", sequence: 0, length: 0 });
  await append(1, 0, 3);
  assert.deepEqual(steps, ["0:3", "truncate 1:3"]);
});
