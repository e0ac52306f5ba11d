import type { Box } from "../../document/types.ts";
import type { Format } from "../../prompt/format.ts";
import { parseBox } from "../../prompt/interleaved.ts";
import { type Bytes, bytesOf, fromBytes } from "../../prompt/spans.ts";
import type { Branch } from "./branch.ts";

/** A formed answer is a yes, a no or a count. */
const MAX_FORMED_TOKENS = 16;
export const MAX_BOX_TOKENS = 16;

/** Greedy decoding of text that need not be on the page, among the tokens that keep it `allowed`. */
export async function writeFreely(
  branch: Branch,
  { marks, tokenizer }: Format,
  maxTokens: number,
  allowed: (bytes: Bytes, ends: boolean) => boolean,
): Promise<{ text: string; probability: number; chances: readonly number[] }> {
  const chances: number[] = [];
  let bytes = "";
  for (let count = 0; count < maxTokens; count++) {
    const step = await branch.next();
    const rank = step.tokens.findIndex((token) =>
      marks.end.includes(token) ? allowed(bytes, true) : allowed(bytes + bytesOf(tokenizer, token), false),
    );
    const token = step.tokens[rank];
    if (token === undefined) break;
    chances.push(Math.exp(step.logProbabilities[rank]!));
    if (marks.end.includes(token))
      return { text: fromBytes(bytes), probability: chances.reduce((a, b) => a * b), chances };
    bytes += bytesOf(tokenizer, token);
    branch.write([token]);
  }
  return { text: fromBytes(bytes), probability: 0, chances };
}

/** The answer that follows the format's mark for formed answers. */
export async function formValue(branch: Branch, format: Format): Promise<{ text: string; probability: number }> {
  branch.write([format.marks.formed!]);
  const isText = (bytes: Bytes, ends: boolean): boolean => !bytes.includes("\n") && (!ends || bytes.trim() !== "");
  const { text, probability } = await writeFreely(branch, format, MAX_FORMED_TOKENS, isText);
  return { text: text.trim(), probability };
}

/** The box, in shares of its page's frame, that the model writes after a value that has been ended. */
export async function writeBox(branch: Branch, format: Format, cue: readonly number[]): Promise<Box | undefined> {
  branch.write(cue);
  const template = " 000".repeat(4);
  const fits = (bytes: Bytes, ends: boolean): boolean => !ends && template.startsWith(bytes.replace(/\d/g, "0"));
  return parseBox((await writeFreely(branch, format, MAX_BOX_TOKENS, fits)).text);
}

/**
 * Which of the spellings the model writes. None may be the beginning of another.
 * The branch must score `scored`, which holds all their tokens.
 */
export async function choose(
  branch: Branch,
  spellings: readonly (readonly number[])[],
  scored: readonly number[],
): Promise<{ index: number; probability: number }> {
  let [open, probability] = [[...spellings.keys()], 1];
  for (let at = 0; open.length > 1 && at < spellings[open[0]!]!.length; at++) {
    const { scores } = await branch.next();
    const tokens = [...new Set(open.map((index) => spellings[index]![at]!))];
    const logs = tokens.map((token) => scores[scored.indexOf(token)]!);
    const best = Math.max(...logs);
    probability /= logs.reduce((sum, log) => sum + Math.exp(log - best), 0);
    const token = tokens[logs.indexOf(best)]!;
    open = open.filter((index) => spellings[index]![at] === token);
    branch.write([token]);
  }
  return { index: open[0]!, probability };
}
