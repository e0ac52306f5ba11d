import { type Phrase, runsOf } from "../document/layout.ts";
import type { Box } from "../document/types.ts";
import type { Encoder } from "../encoders/encoder.ts";
import type { Tokenizer } from "../llm/types.ts";
import {
  type Format,
  type Passage,
  type PassageWord,
  type Position,
  type Sheets,
  tokenizeWords,
  tokensOf,
} from "./format.ts";
import { interleavedFormat, NEXT_QUESTION, OPENING } from "./interleaved.ts";

/** A passage that also tells, for each of its embedding rows in order, whether it comes from the picture. */
export type EncodedPassage = Passage & Readonly<{ isPicture: readonly boolean[] }>;

export type EncodedFormat = Omit<Format, "passage"> &
  Readonly<{ passage(phrases: readonly Phrase[], sheets?: Sheets): Promise<EncodedPassage> }>;

/**
 * LayoutLLM's input: for each page, an encoder's rows for the picture and then for the text, in place of any tokens.
 * Questions and replies are as in our own format. Training takes the encoder's `states`, before the projectors.
 */
export async function layoutLlmFormat(
  tokenizer: Tokenizer,
  encoder: Encoder,
  output: "embeddings" | "states",
): Promise<EncodedFormat> {
  const [opening, closing] = [await tokensOf(tokenizer, OPENING), await tokensOf(tokenizer, NEXT_QUESTION)];
  return {
    ...(await interleavedFormat(tokenizer)),
    boxCue: undefined,
    dispose: () => encoder.dispose(),
    async passage(phrases, sheets) {
      const [positions, words, isPicture]: [Position[], PassageWord[], boolean[]] = [[...opening], [], []];
      const frames = new Map<number, Box>();
      for (const own of runsOf(phrases, ({ page }) => page)) {
        const number = own[0]!.page;
        const page = await encoder.prepare(number, own, sheets!);
        const { tokens, patches } = await encoder.rowsOf(page, output);
        const spelled = await tokenizeWords(
          tokenizer,
          page.words.map(({ word }) => word.text),
        );
        const start = positions.push(...patches);
        // No row belongs to one of the language model's tokens, so every word starts where its page's text does.
        for (const [index, word] of page.words.entries()) words.push({ ...word, start, tokens: spelled[index]! });
        positions.push(...tokens);
        isPicture.push(...patches.map(() => true), ...tokens.map(() => false));
        frames.set(number, sheets!.frameOf(number));
      }
      return { positions: [...positions, ...closing], words, frames, isPicture };
    },
  };
}
