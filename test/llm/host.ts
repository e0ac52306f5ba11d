import { createEngine } from "../../src/llm/engine.ts";

/** A program that never disposes its engine. It prints the engine's process id, and decodes on Ctrl-C if it waits. */

const [model, mode] = process.argv.slice(2);
const engine = await createEngine({ model: model!, contextSize: 64, threads: 1 });
await engine.createSequence().append([1]);
if (mode === "wait") {
  process.stdin.resume();
  process.on("SIGINT", async () => {
    const { predictions } = await engine.createSequence().append([1]);
    process.exit(predictions.length === 1 ? 0 : 1);
  });
}
console.log(engine.pid);
