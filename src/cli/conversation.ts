import { createInterface } from "node:readline";
import { LaytextError } from "../errors.ts";
import type { Turn } from "../prompt/query.ts";
import type { Answer } from "../tasks/answer.ts";
import { type Job, printError } from "./terminal.ts";

/** Takes questions from stdin, one a line, until it ends. Each is asked with the turns before it. */
export async function converse(job: Job, ask: (question: string, history: readonly Turn[]) => Promise<Answer>) {
  const output = process.stdin.isTTY ? process.stderr : undefined;
  if (output) job.note("Ask a question. Ctrl-D ends.");
  const lines = createInterface({ input: process.stdin, output, prompt: "> ", signal: job.signal });
  // While it edits a line, readline takes Ctrl-C from the terminal.
  lines.on("SIGINT", () => process.emit("SIGINT", "SIGINT"));
  let open = true;
  lines.on("close", () => (open = false));
  const history: Turn[] = [];
  try {
    lines.prompt();
    for await (const line of lines) {
      const question = line.trim();
      const answer = question ? await ask(question, [...history]).catch(reportBadQuestion) : undefined;
      if (answer) history.push({ question, answer: answer.text });
      if (open) lines.prompt();
    }
  } finally {
    lines.close();
  }
}

/** A question that is refused leaves the model fit for the next one. */
function reportBadQuestion(error: unknown): undefined {
  const refusals = ["INVALID_ARGUMENT", "CONTEXT_OVERFLOW", "LIMIT_EXCEEDED"];
  if (!(error instanceof LaytextError && refusals.includes(error.code))) throw error;
  printError(error);
  process.exitCode = 1;
}
