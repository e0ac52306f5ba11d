import type { Box } from "../document/types.ts";
import { LaytextError } from "../errors.ts";
import type { Engine } from "../llm/types.ts";
import {
  type Format,
  oneLine,
  type PassageWord,
  type Position,
  type Prose,
  tokenizeWords,
  tokensOf,
} from "./format.ts";
import { intoFrame } from "./frame.ts";
import { asQuestion, type Query } from "./query.ts";

/** The authors' prompt. SentencePiece puts a space before a text, which our tokeniser leaves to its caller. */
const OPENING = " given document <document>";
const CLOSING = "</document>, answer following question:";

const STEP_BY_STEP = " Please think step-by-step.";
const WITH_COORDINATES = " Please provide the coordinates for your answer.";

const NUMBER = String.raw`\s*(?:<B)?(\d{1,4})(?!\d)>?\s*`;
const BOX = new RegExp(String.raw`\[${Array(4).fill(NUMBER).join(",?")}\]`, "g");

/** The last box in a text, as shares of the page. It is written from 0 to 1,000, in digits or as `<Bn>` tokens. */
function boxIn(text: string): Box | undefined {
  const sides = [...text.matchAll(BOX)].at(-1)?.slice(1);
  const [left, top, right, bottom] = sides?.map((side) => Math.min(1, Number(side) / 1000)) ?? [];
  return left! <= right! && top! <= bottom! ? [left!, top!, right!, bottom!] : undefined;
}

/** Reads LayoutCoT's three steps and final answer, `value [box]`, or `key [box]'s value is value [box]`. */
export function parseReply(reply: string): ReturnType<Prose["parse"]> {
  const [steps, final] = reply.split(/Final answer:/i) as [string, string?];
  // Steps that were cut off before their end give no answer.
  const answer = final?.trim().replace(/\.$/, "") ?? (/^\s*Step 1\b/.test(reply) ? "" : reply);
  const value = answer.split(/(?<=\])'s value is/).at(-1)!;
  return {
    text: oneLine(value.replace(BOX, " ")),
    box: boxIn(value),
    region: boxIn(/Step 2.*?(?=Step 3|$)/s.exec(steps)?.[0] ?? ""),
  };
}

function questionOf(query: Query): string {
  if (query.kind === "rows") {
    throw new LaytextError("UNSUPPORTED_SCHEMA", "LayTextLLM gives one value for a question. Leave lists out.");
  }
  if (query.kind === "value" && query.history?.length) {
    throw new LaytextError("INVALID_ARGUMENT", "LayTextLLM takes no history. Ask each question in full.");
  }
  const options = query.kind === "choice" ? ` Choose from: ${query.options.map(oneLine).join(", ")}.` : "";
  return asQuestion(oneLine(query.question)) + options;
}

/** For the released LayTextLLM checkpoints: a box before each word, as shares of its page. */
export async function layTextLlmFormat(engine: Engine): Promise<Format> {
  const ask = (query: Query, request = "") => tokensOf(engine, ` ${questionOf(query)}${request}\n## answer:`);
  const [opening, closing] = [await tokensOf(engine, OPENING), await tokensOf(engine, CLOSING)];
  const end = engine.chat.endTokens;
  return {
    tokenizer: engine,
    marks: { end, absent: end, row: end[0]! },
    emptyCell: [],
    async passage(phrases, sheets) {
      const placed = phrases.flatMap((phrase) => phrase.words.map((word) => ({ word, phrase })));
      const texts = placed.map(({ word }) => word.text);
      // The last word is encoded together with what follows it, since a token may span the join.
      const tokenized = await tokenizeWords(engine, [...texts, `${texts.at(-1)}${CLOSING}`]);
      const frames = new Map(phrases.map(({ page }) => [page, sheets!.frameOf(page)]));
      const positions: Position[] = [...opening];
      const words = placed.map(({ word, phrase }, index): PassageWord => {
        const start = positions.push(intoFrame(word.box, frames.get(phrase.page)!));
        for (const token of tokenized[index === placed.length - 1 ? index + 1 : index]!) positions.push(token);
        return { word, phrase, start, tokens: tokenized[index]! };
      });
      return { positions: words.length > 0 ? positions : [...opening, ...closing], words, frames };
    },
    query: (query) => ask(query),
    cell: async () => [],
    prose: { query: (query, explain) => ask(query, explain ? STEP_BY_STEP : WITH_COORDINATES), parse: parseReply },
  };
}
