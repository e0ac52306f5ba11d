import type { Document } from "../document/types.ts";
import type { Answer } from "../tasks/answer.ts";
import { anls } from "./anls.ts";
import type { LabelledDocument } from "./dataset.ts";
import { type Extracted, judgeFields } from "./fields.ts";
import type { Judgement } from "./judgement.ts";
import type { EvaluateOptions } from "./options.ts";
import { schemaOf } from "./shape.ts";
import { labelsOf, type Survey } from "./survey.ts";

type CallOptions = Readonly<{ signal?: AbortSignal; locale?: string; image?: string | string[] }>;

/** The part of a loaded model that is scored. */
export interface Evaluable {
  ask(document: Document, questions: readonly string[], options?: CallOptions): Promise<readonly Answer[]>;
  extract(document: Document, schema: object, options?: CallOptions): Promise<Extracted>;
  classify(
    document: Document,
    labels: readonly string[],
    options?: CallOptions,
  ): Promise<Readonly<{ label: string | null; confidence: number }>>;
}

/** Some of a document's labels: how to put them to a model, and how they count if that fails. */
export type Task = Readonly<{
  run(model: Evaluable, document: Document, options: CallOptions): Promise<Judgement[]>;
  unanswered(): Judgement[];
}>;

export function tasksOf(labelled: LabelledDocument, { classes, shape }: Survey, options: EvaluateOptions): Task[] {
  const { questions, fields, class: label } = labelsOf(labelled, options);
  const tasks: Task[] = [];
  if (questions) tasks.push(questionsTask(questions));
  if (fields) {
    const skipped = options.scoreNotInText ? [] : Object.keys(labelled.notInText ?? {});
    const schema = options.schema ?? labelled.schema ?? schemaOf(shape, Object.keys(fields));
    tasks.push({
      async run(model, document, call) {
        const extracted = options.wordings
          ? await askFields(model, document, options.wordings, call)
          : await model.extract(document, schema, call);
        return judgeFields(fields, extracted, skipped);
      },
      unanswered: () => judgeFields(fields, { data: null, fields: {} }, skipped),
    });
  }
  if (label && classes.length > 1) tasks.push(classTask(label, classes));
  return tasks;
}

function questionsTask(questions: NonNullable<LabelledDocument["questions"]>): Task {
  const judge = (replies: readonly Answer[]) =>
    questions.map(({ question, answers }, i): Judgement => {
      const value = replies[i]?.text ?? null;
      return {
        kind: "questions",
        name: question,
        expected: answers,
        value,
        score: anls(value, answers),
        ...replies[i],
      };
    });
  const asked = questions.map(({ question }) => question);
  return {
    run: async (model, document, call) => judge(await model.ask(document, asked, call)),
    unanswered: () => judge([]),
  };
}

function classTask(label: string, classes: readonly string[]): Task {
  const judge = (value: string | null, confidence?: number): Judgement[] => [
    { kind: "classes", name: label, expected: [label], value, score: Number(value === label), confidence },
  ];
  return {
    async run(model, document, call) {
      const chosen = await model.classify(document, classes, call);
      return judge(chosen.label, chosen.confidence);
    },
    unanswered: () => judge(null),
  };
}

async function askFields(
  model: Evaluable,
  document: Document,
  wordings: Readonly<Record<string, string>>,
  call: CallOptions,
): Promise<Extracted> {
  const answers = await model.ask(document, Object.values(wordings), call);
  const pairs = Object.keys(wordings).map((key, i) => [key, answers[i]!] as const);
  return { data: Object.fromEntries(pairs.map(([key, { text }]) => [key, text])), fields: Object.fromEntries(pairs) };
}
