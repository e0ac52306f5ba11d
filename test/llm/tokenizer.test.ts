import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as fc from "fast-check";
import { createEngine } from "../../src/llm/engine.ts";
import { openTokenizer } from "../../src/llm/tokenizer.ts";
import { ARCHITECTURE, TOKENS, writeModel, writeTiny } from "./tiny.ts";

const model = await writeModel();

/** A SentencePiece vocabulary, in which the merges of plain text reach the control token `<s>`. */
const PIECES = [
  ...["<unk>", "<s>", "</s>", "<think>", "<s", "<", ">", "s", "▁"],
  ...Array.from({ length: 256 }, (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`),
];
const sentencePiece = {
  "tokenizer.ggml.model": "llama",
  "tokenizer.ggml.tokens": PIECES,
  "tokenizer.ggml.token_type": Int32Array.from([2, 3, 3, 4, 1, 1, 1, 1, 1, ...Array(256).fill(6)]),
};

const cases = [
  { name: "byte-level", path: model, tokens: TOKENS, markers: TOKENS.slice(257, 261) },
  {
    name: "SentencePiece",
    path: await writeTiny("pieces.gguf", { ...ARCHITECTURE, ...sentencePiece }, {}),
    tokens: PIECES,
    markers: PIECES.slice(0, 4),
  },
];

for (const { name, path, tokens, markers } of cases) {
  test(`${name} tokens spell the text exactly, and none is a control or added token`, async () => {
    const tokenizer = await openTokenizer(path);
    after(() => tokenizer.dispose());
    const part = fc.oneof(
      fc.constantFrom(...markers, "<", ">", " ", "\0", "ab"),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const property = fc.asyncProperty(fc.array(part), async (parts) => {
      const [ids = []] = await tokenizer.tokenize([parts.join("")]);
      assert.equal(Buffer.concat(ids.map(tokenizer.piece)).toString(), parts.join(""));
      assert.deepEqual(
        ids.filter((id) => markers.includes(tokens[id]!)),
        [],
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
    await tokenizer.dispose();
    await assert.rejects(tokenizer.tokenize(["a"]), { code: "DISPOSED" });
  });
}

test("an engine merges text, keeps added white space, and reads control tokens in templates only", async () => {
  const engine = await createEngine({ model, contextSize: 64, gpu: false, threads: 1 });
  after(() => engine.dispose());
  assert.deepEqual(await engine.tokenize(["abc", "", "a   b"]), [[256, 99], [], [97, 261, 98]]);
  assert.deepEqual(await engine.tokenizeTemplate("<|start|>ab<think><|end|>"), [257, 256, 259, 258]);
  assert.deepEqual(engine.chat, { template: "{{ messages }}", start: "<|start|>", end: "<|end|>", endTokens: [258] });
  assert.equal(engine.piece(258).length, 0);
  assert.throws(() => engine.piece(TOKENS.length), { code: "INVALID_ARGUMENT" });
});
