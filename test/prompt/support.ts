import { after } from "node:test";
import { openTokenizer } from "../../src/llm/tokenizer.ts";
import { resolveBase } from "../../src/models/base.ts";
import type { Position } from "../../src/prompt/format.ts";
import { interleavedFormat } from "../../src/prompt/interleaved.ts";
import { bytesOf, fromBytes } from "../../src/prompt/spans.ts";

/** The default base's real tokeniser. */
export const tokenizer = await openTokenizer((await resolveBase()).path);
export const format = await interleavedFormat(tokenizer);
after(() => tokenizer.dispose());

/** Positions as text, with ▮ for a box. */
export const spelled = (positions: readonly Position[]) =>
  positions
    .map((position) => (typeof position === "number" && position >= 0 ? bytesOf(tokenizer, position) : "\0"))
    .join("")
    .split("\0")
    .map(fromBytes)
    .join("▮");
