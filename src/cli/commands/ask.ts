import { LaytextError } from "../../errors.ts";
import type { AskOptions } from "../../tasks/options.ts";
import { annotate, checkAnnotationPath } from "../annotate.ts";
import { answerLines } from "../answers.ts";
import { converse } from "../conversation.ts";
import type { TaskFlags } from "../flags.ts";
import { callOptions, readInput, STDIN } from "../inputs.ts";
import { withModel } from "../model.ts";
import { type Job, printLines, printResult, toJson, write } from "../terminal.ts";

type Flags = TaskFlags &
  Pick<AskOptions, "explain" | "coordinates" | "region" | "present"> &
  Readonly<{ annotate?: string }>;

export async function run(job: Job, file: string, questions: readonly string[], flags: Flags): Promise<void> {
  if (file === STDIN && questions.length === 0) {
    throw new LaytextError(
      "INVALID_ARGUMENT",
      "Standard input holds the document, so give the questions as arguments.",
    );
  }
  if (flags.annotate) await checkAnnotationPath(flags.annotate, [file]);
  const input = await readInput(file, flags, job);
  const { explain, coordinates, locale, region, present } = flags;
  const options = { explain, coordinates, locale, region, present, ...callOptions(input, flags, job) };
  await withModel(flags, job, async (get) => {
    const model = await get();
    if (questions.length === 0) {
      return converse(job, async (question, history) => {
        const answer = await model.ask(input.document, question, { ...options, history });
        await (flags.json ? write(`${toJson(answer)}\n`) : printLines(answerLines(answer)));
        if (flags.annotate) await annotate(flags.annotate, input, [[question, answer]], flags, job);
        return answer;
      });
    }
    const answers = await model.ask(input.document, questions, options);
    const turns = answers.map((answer, index) => [questions[index]!, answer] as const);
    if (answers.length === 1) await printResult(answers[0], flags.json, () => answerLines(answers[0]!));
    else
      await printResult(answers, flags.json, () =>
        turns.flatMap(([asked, answer]) => [`> ${asked}`, ...answerLines(answer)]),
      );
    if (flags.annotate) await annotate(flags.annotate, input, turns, flags, job);
  });
}
