import type { Token } from "node-llama-cpp";
import { Random } from "../../../src/training/random.ts";
import type { Handler, Setup } from "../protocol.ts";
import { grammarOf } from "./llama-grammar.ts";
import {
  answer,
  answersOf,
  complete,
  openContext,
  plainText,
  prompter,
  questionPrompts,
  type Written,
} from "./llama-session.ts";

/** Holds a page with its coordinates, in and out. */
const CONTEXT_SIZE = 6144;

/** node-llama-cpp on one sequence, which keeps whatever a prompt shares with the one before. */
export async function open(setup: Setup): Promise<Handler> {
  const context = await openContext(setup, CONTEXT_SIZE, 1);
  const { model } = context;
  const [sequence, promptOf, random] = [context.getSequence(), prompter(model), new Random(1)];
  return async (request) => {
    switch (request.task) {
      case "extract": {
        const { input, boxes, instruction, mostTokens } = request;
        const bounds = { end: /\n/, mostTokens, grammar: await grammarOf(model.llama, request) };
        const { text, tokens } = await complete(sequence, promptOf(instruction, plainText(input, boxes)), bounds);
        return { json: text, tokens };
      }
      case "ask": {
        const written: Written[] = [];
        for (const prompt of questionPrompts(promptOf, request)) written.push(await answer(sequence, prompt));
        return answersOf(written);
      }
      case "prefill": {
        await sequence.clearHistory();
        const tokens = Array.from({ length: request.positions }, () => random.int(100, 9999) as Token);
        await sequence.evaluateWithoutGeneratingNewTokens(tokens);
        return {};
      }
      case "read":
        throw new Error("node-llama-cpp reads no files");
    }
  };
}
