import {
  getLlama,
  type LlamaContext,
  type LlamaContextSequence,
  type LlamaGrammar,
  LlamaGrammarEvaluationState,
  LlamaLogLevel,
  type LlamaModel,
  resolveChatWrapper,
  type Token,
} from "node-llama-cpp";
import { layOutPage, runsOf, textOf } from "../../../src/document/layout.ts";
import type { AskRequest, Input, Reply, Setup } from "../protocol.ts";

export type Written = Readonly<{ text: string; tokens: number }>;
type Bounds = Readonly<{ end: RegExp; mostTokens: number; grammar?: LlamaGrammar }>;

const ANSWER: Bounds = { end: /["\n]/, mostTokens: 32 };

export async function openContext(setup: Setup, contextSize: number, sequences: number): Promise<LlamaContext> {
  const { threads, model: modelPath } = setup;
  const llama = await getLlama({ gpu: false, build: "never", maxThreads: threads, logLevel: LlamaLogLevel.disabled });
  const model = await llama.loadModel({ modelPath });
  return model.createContext({ contextSize, sequences, threads, batchSize: 512, flashAttention: true });
}

/** A document in laytext's own reading order, a line to a row. Boxes are in thousandths of the page. */
export function plainText(input: Input, boxes = false): string {
  if (typeof input === "string") throw new Error("node-llama-cpp reads no files");
  const pages = input.pages.map((page, index) => {
    const rows = runsOf(layOutPage(page, index + 1), ({ row }) => row).map((row) =>
      row.map(({ words, upright }) => {
        const box = upright.map((side, nth) => Math.round((999 * side) / (nth % 2 ? page.height : page.width)));
        return boxes ? `${textOf(words)} [${box}]` : textOf(words);
      }),
    );
    return rows.map((row) => row.join(" ")).join("\n");
  });
  return pages.join("\n\n");
}

/** Gives the function that puts a turn into the model's chat template, up to where the reply goes on. */
export function prompter(model: LlamaModel): (system: string, user: string, replyStart?: string) => Token[] {
  const wrapper = resolveChatWrapper(model);
  return (system, user, replyStart = "") => {
    const { contextText } = wrapper.generateContextState({
      chatHistory: [
        { type: "system", text: system },
        { type: "user", text: user },
        { type: "model", response: [replyStart] },
      ],
    });
    return contextText.tokenize(model.tokenizer);
  };
}

/** Keeps the part of the sequence that `prompt` begins with, and gives the rest of the prompt. */
export async function unread(sequence: LlamaContextSequence, prompt: Token[]): Promise<Token[]> {
  await sequence.adaptStateToTokens(prompt.slice(0, -1), false);
  return prompt.slice(sequence.nextTokenIndex);
}

/** Greedy decoding up to the first match of `end`. */
export async function complete(sequence: LlamaContextSequence, prompt: Token[], bounds: Bounds): Promise<Written> {
  const { model } = sequence;
  const { end, mostTokens, grammar } = bounds;
  const grammarEvaluationState = grammar && new LlamaGrammarEvaluationState({ model, grammar });
  const written: Token[] = [];
  for await (const token of sequence.evaluate(await unread(sequence, prompt), { grammarEvaluationState })) {
    if (written.push(token) >= mostTokens || end.test(model.detokenize([token]))) break;
  }
  return { text: model.detokenize(written).split(end)[0]!, tokens: written.length };
}

/** The document comes first, so all share it. The reply is begun as JSON, which keeps a chat model short. */
export function questionPrompts(promptOf: ReturnType<typeof prompter>, { input, questions }: AskRequest): Token[][] {
  const [system, text] = ["Answer with the exact words of the document.", plainText(input)];
  return questions.map((question) => promptOf(system, `${text}\n\nQuestion: ${question}`, '{"answer": "'));
}

export const answer = (sequence: LlamaContextSequence, prompt: Token[]) => complete(sequence, prompt, ANSWER);

export function answersOf(written: readonly Written[]): Reply {
  return {
    answers: written.map(({ text }) => text.trim() || null),
    tokens: written.reduce((sum, { tokens }) => sum + tokens, 0),
  };
}
