import { height, median, width } from "../document/geometry.ts";
import { type Phrase, runsOf } from "../document/layout.ts";
import { LaytextError } from "../errors.ts";
import type { Engine } from "../llm/types.ts";
import { type Format, oneLine, type Passage, type PassageWord, tokenizeWords, tokensOf } from "./format.ts";
import { columnName, type Query } from "./query.ts";

/** Stands for the user's message while the model's template is filled in. No document text passes through it. */
const MESSAGE = "@@message@@";
const WIDEST_GAP = 40;

function instructionOf(query: Query): [instruction: string, replyStart: string] {
  const question = oneLine(query.question);
  switch (query.kind) {
    case "value": {
      const turns = (query.history ?? []).map(
        (turn) => `Question: ${oneLine(turn.question)}\nAnswer: ${oneLine(turn.answer ?? "null")}\n`,
      );
      const rule = "Answer with the exact words of the document and nothing else, or with null if it does not say.";
      return [`${rule}\n${turns.join("")}Question: ${question}`, "Answer:"];
    }
    case "choice":
      return [
        `Question: ${question}\nAnswer with one of: ${query.options.map(oneLine).join(", ")}. Answer null if the document does not say.`,
        "Answer:",
      ];
    case "rows": {
      const columns = query.columns.map(oneLine);
      const shape = columns.map((column) => ` ${columnName(column)}: ...\n`).join("");
      return [
        `List the document's ${question}, each with its ${columns.join(", ")}. Copy its exact words, write null for what is missing, and use this form:\n-${shape}`,
        `${question}:\n`,
      ];
    }
  }
}

/** The white space before each phrase, so that columns line up and larger gaps show, as in LATIN-Prompt. */
function spacingOf(page: readonly Phrase[]): string[] {
  const lengthOf = (phrase: Phrase): number => phrase.words.reduce((sum, word) => sum + word.text.length + 1, 0);
  const glyph = median(page.map((phrase) => width(phrase.upright) / lengthOf(phrase))) || 1;
  const left = Math.min(...page.map((phrase) => phrase.upright[0]));
  let column = 0;
  return page.map((phrase, index) => {
    const last = page[index - 1];
    const beginsRow = phrase.row !== last?.row;
    if (beginsRow) column = 0;
    const gap = Math.min(
      WIDEST_GAP,
      Math.max(beginsRow ? 0 : 1, Math.round((phrase.upright[0] - left) / glyph) - column),
    );
    column += gap + lengthOf(phrase);
    const isFarBelow = !last || phrase.upright[1] - last.upright[3] > 1.5 * height(phrase.upright);
    return (beginsRow ? (isFarBelow ? "\n\n" : "\n") : "") + " ".repeat(gap);
  });
}

/** What the model's template puts before and after one message of the user's. */
async function turnOf({ chat }: Engine): Promise<[before: string, after: string]> {
  if (!chat.template) return [chat.start, "\n"];
  const { Template } = await import("@huggingface/jinja");
  try {
    const [before, after] = new Template(chat.template)
      .render({
        messages: [{ role: "user", content: MESSAGE }],
        add_generation_prompt: true,
        enable_thinking: false,
        bos_token: chat.start,
        eos_token: chat.end,
      })
      .split(MESSAGE);
    if (after === undefined) throw new Error("it leaves out the message");
    return [before!, after];
  } catch (cause) {
    throw new LaytextError("MODEL_INVALID", `The model's chat template cannot be used: ${(cause as Error).message}`, {
      cause,
    });
  }
}

/** For any chat model without an adapter: the page as text laid out with spaces and line breaks. */
export async function chatFormat(engine: Engine): Promise<Format> {
  const encode = (text: string): Promise<number[]> => tokensOf(engine, text);
  const last = async (text: string): Promise<number> => (await encode(text)).at(-1)!;
  const [before, after] = await Promise.all((await turnOf(engine)).map((text) => engine.tokenizeTemplate(text)));
  const opening = [...before!, ...(await encode("Document:"))];
  const [newline, paragraph, row] = await Promise.all([last("\n"), last("\n\n"), last("\n-")]);
  const nothing = await encode(" null");
  const ends = [newline, paragraph, ...engine.chat.endTokens];

  async function passage(phrases: readonly Phrase[]): Promise<Passage> {
    const gaps = await engine.tokenize(runsOf(phrases, (phrase) => phrase.page).flatMap(spacingOf));
    const texts = phrases.flatMap((phrase) => phrase.words.map((word) => word.text));
    const tokenized = await tokenizeWords(engine, texts);
    const [positions, words]: [number[], PassageWord[]] = [[...opening], []];
    phrases.forEach((phrase, index) => {
      positions.push(...gaps[index]!);
      for (const word of phrase.words) {
        const tokens = tokenized[words.length]!;
        words.push({ word, phrase, start: positions.length, tokens });
        for (const token of tokens) positions.push(token);
      }
    });
    return { positions: [...positions, newline, newline], words, frames: new Map() };
  }

  return {
    tokenizer: engine,
    marks: { end: ends, absent: [nothing[0]!, ...ends], row },
    emptyCell: [...nothing, newline],
    passage,
    async query(query) {
      const [instruction, replyStart] = await engine.tokenize(instructionOf(query));
      return [...instruction!, ...after!, ...replyStart!];
    },
    cell: (column) => encode(` ${columnName(oneLine(column))}:`),
  };
}
