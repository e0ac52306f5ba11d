import { type Phrase, runsOf } from "../document/layout.ts";
import type { Box } from "../document/types.ts";
import type { Tokenizer } from "../llm/types.ts";
import {
  type Format,
  oneLine,
  type Passage,
  type PassageWord,
  type Position,
  tokenizeWords,
  tokensOf,
} from "./format.ts";
import { framesOf, intoFrame } from "./frame.ts";
import { columnName, type Query } from "./query.ts";

export const OPENING = "Document:";
export const NEXT_QUESTION = "\n\nQuestion:";

function branchOf(query: Query): string {
  const question = ` ${oneLine(query.question)}`;
  switch (query.kind) {
    case "value": {
      const turns = (query.history ?? []).map(
        (turn) => ` ${oneLine(turn.question)}\nAnswer:${turn.answer ? ` ${oneLine(turn.answer)}` : ""}${NEXT_QUESTION}`,
      );
      return `${turns.join("")}${question}\nAnswer:`;
    }
    case "choice":
      return `${question}\nOptions: ${query.options.map(oneLine).join(" | ")}\nAnswer:`;
    case "rows":
      return `${question}\nColumns: ${query.columns.map(oneLine).join(" | ")}\n`;
  }
}

/** The `laytext-1` format of our adapters: each phrase's box, then its text. `docs/prompt.md` spells it out. */
export async function interleavedFormat(tokenizer: Tokenizer): Promise<Format> {
  const encode = (text: string): Promise<number[]> => tokensOf(tokenizer, text);
  const mark = async (character: string): Promise<number> => (await encode(character)).at(-1)!;
  const [opening, closing, boxCue] = await Promise.all([encode(OPENING), encode(NEXT_QUESTION), encode("Box:")]);
  const [newline, row, formed] = await Promise.all([mark("\n"), mark("-"), mark("=")]);

  async function passage(phrases: readonly Phrase[]): Promise<Passage> {
    const texts = phrases.flatMap((phrase) => phrase.words.map((word) => word.text));
    const tokenized = await tokenizeWords(tokenizer, texts);
    const positions: Position[] = [...opening];
    const words: PassageWord[] = [];
    const pages = runsOf(phrases, (phrase) => phrase.page);
    const frames = new Map(framesOf(pages).map((frame, index) => [pages[index]![0]!.page, frame]));
    for (const page of pages) {
      if (page !== pages[0]) positions.push(newline, newline);
      const frame = frames.get(page[0]!.page)!;
      for (const phrase of page) {
        positions.push(intoFrame(phrase.upright, frame));
        for (const word of phrase.words) {
          const tokens = tokenized[words.length]!;
          words.push({ word, phrase, start: positions.length, tokens });
          for (const token of tokens) positions.push(token);
        }
      }
    }
    return { positions: [...positions, ...closing], words, frames };
  }

  return {
    tokenizer,
    marks: { end: [newline], absent: [newline], row, formed },
    emptyCell: [newline],
    boxCue,
    passage,
    query: (query) => encode(branchOf(query)),
    cell: (column) => encode(` ${columnName(oneLine(column))}:`),
  };
}

/** A box, in shares of its frame, as the model writes it: four numbers of three digits. */
export function spellBox(box: Box): string {
  return box
    .map((share) => ` ${String(Math.min(999, Math.max(0, Math.round(share * 999)))).padStart(3, "0")}`)
    .join("");
}

export function parseBox(text: string): Box | undefined {
  const numbers = /^ (\d{3}) (\d{3}) (\d{3}) (\d{3})$/.exec(text)?.slice(1);
  const [left, top, right, bottom] = numbers?.map((digits) => Number(digits) / 999) ?? [];
  if (left === undefined || top === undefined || right === undefined || bottom === undefined) return undefined;
  return [Math.min(left, right), Math.min(top, bottom), Math.max(left, right), Math.max(top, bottom)];
}
