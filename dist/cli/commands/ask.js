import { LaytextError } from "../../errors.js";
import { annotate, checkAnnotationPath } from "../annotate.js";
import { answerLines } from "../answers.js";
import { converse } from "../conversation.js";
import { callOptions, readInput, STDIN } from "../inputs.js";
import { withModel } from "../model.js";
import { printLines, printResult, toJson, write } from "../terminal.js";
export async function run(job, file, questions, flags) {
    if (file === STDIN && questions.length === 0) {
        throw new LaytextError("INVALID_ARGUMENT", "Standard input holds the document, so give the questions as arguments.");
    }
    if (flags.annotate)
        await checkAnnotationPath(flags.annotate, [file]);
    const input = await readInput(file, flags, job);
    const { explain, coordinates, locale, region, present } = flags;
    const options = { explain, coordinates, locale, region, present, ...callOptions(input, flags, job) };
    await withModel(flags, job, async (get) => {
        const model = await get();
        if (questions.length === 0) {
            return converse(job, async (question, history) => {
                const answer = await model.ask(input.document, question, { ...options, history });
                await (flags.json ? write(`${toJson(answer)}\n`) : printLines(answerLines(answer)));
                if (flags.annotate)
                    await annotate(flags.annotate, input, [[question, answer]], flags, job);
                return answer;
            });
        }
        const answers = await model.ask(input.document, questions, options);
        const turns = answers.map((answer, index) => [questions[index], answer]);
        if (answers.length === 1)
            await printResult(answers[0], flags.json, () => answerLines(answers[0]));
        else
            await printResult(answers, flags.json, () => turns.flatMap(([asked, answer]) => [`> ${asked}`, ...answerLines(answer)]));
        if (flags.annotate)
            await annotate(flags.annotate, input, turns, flags, job);
    });
}
