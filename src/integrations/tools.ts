import { z } from "zod";
import type { Document } from "../document/types.ts";
import { LaytextError } from "../errors.ts";
import type { Classification, Model } from "../model.ts";
import { isFileInput } from "../readers/bytes.ts";
import type { DocumentInput, ReadOptions } from "../readers/index.ts";
import { rememberingReader } from "../remote/documents.ts";
import { SentSchema, schemaOf } from "../remote/schema.ts";
import type { Answer } from "../tasks/answer.ts";
import type { Extraction } from "../tasks/extract.ts";
import type { TaskOptions } from "../tasks/options.ts";

/** What the application gets from each tool, boxes included. */
export type ToolResults = {
  ask_document: Readonly<{ document: string; answers: readonly (Answer & Readonly<{ question: string }>)[] }>;
  extract_document: Readonly<{ document: string }> & Extraction;
  classify_document: Readonly<{ document: string }> & Classification;
};

export type ToolName = keyof ToolResults;

/** A tool in no framework's terms. */
export type DocumentTool<Result = unknown, Input = unknown> = Readonly<{
  description: string;
  input: z.ZodObject;
  run(input: Input, signal: AbortSignal | undefined): Promise<Result>;
  /** What the agent reads, as JSON: the values without their boxes. */
  brief(result: Result): string;
}>;

/** The documents that an agent may name. */
export type Shelf = Readonly<{
  /** Tells the agent how they are named. */
  naming: string;
  open(name: string, signal: AbortSignal | undefined): Promise<Opened>;
}>;

/** A document, and the options that a task on it takes. */
export type Opened = readonly [Document, TaskOptions];

export type ToolOptions = Omit<ReadOptions, "signal"> & Readonly<{ locale?: string }>;

/** Documents by the names that the agent knows them by. */
export type Documents = Readonly<Record<string, DocumentInput>>;

/** Below this, an extracted value is pointed out to the agent. */
const DOUBTFUL = 0.9;
const rounded = (confidence: number): number => Math.round(100 * confidence) / 100;

/** Holds only what the application handed over: a name is looked up, and never read as a path. */
export function shelfOf(documents: Documents, options: ToolOptions): Shelf {
  const [inputs, read] = [new Map(Object.entries(documents)), rememberingReader(options)];
  const naming = `One of ${JSON.stringify([...inputs.keys()])}`;
  return {
    naming,
    async open(name, signal) {
      if (!inputs.has(name)) throw new LaytextError("INVALID_ARGUMENT", `There is no such document. ${naming}.`);
      const input = inputs.get(name)!;
      return [await read(input, { signal }), { ...options, signal, image: isFileInput(input) ? input : undefined }];
    },
  };
}

export function toolsFor(
  model: () => Model | Promise<Model>,
  { naming, open }: Shelf,
): { [Name in ToolName]: DocumentTool<ToolResults[Name]> } {
  const document = z.string().describe(naming);
  return {
    ask_document: {
      description:
        "Answers questions about a receipt, invoice or form with words printed on it. Ask for one short fact in each " +
        "question, and send all questions in one call. The answer is null where the document does not say.",
      input: z.object({ document, questions: z.array(z.string()).min(1).max(100) }),
      async run({ document, questions }: { document: string; questions: string[] }, signal) {
        const [read, options] = await open(document, signal);
        const answers = await (await model()).ask(read, questions, options);
        return { document, answers: answers.map((answer, index) => ({ question: questions[index]!, ...answer })) };
      },
      brief: ({ answers }) =>
        JSON.stringify(
          answers.map(({ question, text, confidence }) => ({
            question,
            answer: text,
            confidence: rounded(confidence),
          })),
        ),
    },
    extract_document: {
      description:
        "Extracts typed fields and line items from a receipt, invoice or form. A field that it lacks is null, and " +
        "`doubtful` gives the confidence of the values that should be checked.",
      input: z.object({ document, schema: SentSchema }),
      async run({ document, schema }: { document: string; schema: SentSchema }, signal) {
        const [read, options] = await open(document, signal);
        return { document, ...(await (await model()).extract(read, schemaOf(schema), options)) };
      },
      brief({ ok, data, fields, issues }) {
        const unsure = Object.entries(fields).filter(([, { confidence }]) => confidence < DOUBTFUL);
        const doubtful = Object.fromEntries(unsure.map(([path, { confidence }]) => [path, rounded(confidence)]));
        return JSON.stringify({ ok, data, doubtful, issues });
      },
    },
    classify_document: {
      description: "Says which of the given kinds a document is, such as receipt, invoice or letter.",
      input: z.object({ document, labels: z.array(z.string()).min(2).max(100) }),
      async run({ document, labels }: { document: string; labels: string[] }, signal) {
        const [read, options] = await open(document, signal);
        return { document, ...(await (await model()).classify(read, labels, options)) };
      },
      brief: ({ label, confidence }) => JSON.stringify({ label, confidence: rounded(confidence) }),
    },
  };
}
