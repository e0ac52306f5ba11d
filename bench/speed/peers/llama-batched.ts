import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Handler, Setup } from "../protocol.ts";
import { answer, answersOf, openContext, prompter, questionPrompts, unread } from "./llama-session.ts";

const [SEQUENCES, CONTEXT_SIZE] = [10, 2048];

/**
 * node-llama-cpp with a sequence for each question, decoded in shared batches. Its sequences share no cache, so the
 * document is read once and copied to the others through a state file.
 */
export async function open(setup: Setup): Promise<Handler> {
  const context = await openContext(setup, CONTEXT_SIZE, SEQUENCES);
  const sequences = Array.from({ length: SEQUENCES }, () => context.getSequence());
  const [promptOf, folder] = [prompter(context.model), mkdtempSync(join(tmpdir(), "laytext-bench-"))];
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return async (request) => {
    if (request.task !== "ask") throw new Error("only questions are batched");
    const prompts = questionPrompts(promptOf, request);
    if (prompts.length > 1) {
      const [first, state] = [sequences[0]!, join(folder, "state")];
      const shared = prompts[0]!.findIndex((token, at) => prompts.some((prompt) => prompt[at] !== token));
      await first.evaluateWithoutGeneratingNewTokens(await unread(first, prompts[0]!.slice(0, shared)));
      await first.saveStateToFile(state);
      for (const other of sequences.slice(1, prompts.length))
        await other.loadStateFromFile(state, { acceptRisk: true });
    }
    return answersOf(await Promise.all(prompts.map((prompt, index) => answer(sequences[index]!, prompt))));
  };
}
