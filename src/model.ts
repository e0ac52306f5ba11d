import pLimit from "p-limit";
import { unlessAborted } from "./abort.ts";
import type { Document } from "./document/types.ts";
import { LaytextError } from "./errors.ts";
import type { Backend } from "./llm/types.ts";
import type { Query } from "./prompt/query.ts";
import { isFileInput } from "./readers/bytes.ts";
import { type DocumentInput, readDocument } from "./readers/index.ts";
import type { Answer } from "./tasks/answer.ts";
import { type ExtractionOf, extract, planSchema, type Schema } from "./tasks/extract.ts";
import {
  type AskOptions,
  type CheckedOptions,
  checkLabels,
  checkOptions,
  checkQuestions,
  type ExtractOptions,
  type TaskOptions,
} from "./tasks/options.ts";
import type { Reader, Runner } from "./tasks/reader.ts";
import { sheetsOf } from "./tasks/sheets.ts";

export type Classification<Label extends string = string> = Readonly<{ label: Label; confidence: number }>;

export type ModelSettings = Readonly<{ threads?: number; queueSize?: number }>;

/** Only these calls hold their documents in memory. The others wait their turn. */
const RUNNING_CALLS = 32;
const QUEUE_SIZE = 10_000;

async function answersTo(queries: readonly Query[], read: Reader, onAnswer?: AskOptions["onAnswer"]) {
  const replies = await read(queries, (index, reply) => reply.kind === "value" && onAnswer?.(index, reply.answer));
  return replies.flatMap((reply) => (reply.kind === "value" ? [reply.answer] : []));
}

/** A loaded model. One instance serves many concurrent calls. */
export class Model implements AsyncDisposable {
  /** What the model computes on. */
  readonly backend: Backend;
  #runner: Promise<Runner>;
  readonly #calls = new Set<Promise<unknown>>();
  readonly #inTurn = pLimit(RUNNING_CALLS);
  #disposal: Promise<void> | undefined;
  private readonly restart: () => Promise<Runner>;
  private readonly settings: ModelSettings;

  /** Use `load`. */
  constructor(runner: Runner, restart: () => Promise<Runner>, settings: ModelSettings = {}) {
    this.restart = restart;
    this.settings = settings;
    this.backend = runner.backend;
    this.#runner = Promise.resolve(runner);
  }

  /** Answers a question, or several in one pass over the document. */
  ask(input: DocumentInput, question: string, options?: AskOptions): Promise<Answer>;
  ask(input: DocumentInput, questions: readonly string[], options?: AskOptions): Promise<Answer[]>;
  async ask(input: DocumentInput, asked: string | readonly string[], options: AskOptions = {}) {
    const questions = checkQuestions(Array.isArray(asked) ? asked : [asked]);
    const answers = await this.#call(input, options, (read, _, { history }) =>
      answersTo(
        questions.map((question) => ({ kind: "value", question, history })),
        read,
        options.onAnswer,
      ),
    );
    return Array.isArray(asked) ? answers : answers[0]!;
  }

  /** Fills a zod schema, any Standard Schema that gives JSON Schema, or a plain JSON Schema. */
  async extract<const S extends Schema>(
    input: DocumentInput,
    schema: S,
    options: ExtractOptions = {},
  ): Promise<ExtractionOf<S>> {
    const plan = planSchema(schema, options?.schemaLimits);
    return await this.#call(input, options, (read, document) => extract(plan, document, read, options));
  }

  /** Says which of the labels the document is, from its beginning. */
  async classify<const Label extends string>(
    input: DocumentInput,
    labels: readonly Label[],
    options: TaskOptions = {},
  ): Promise<Classification<Label>> {
    const query: Query = { kind: "choice", question: "What kind of document is this?", options: checkLabels(labels) };
    const [answer] = await this.#call(input, options, (read) => answersTo([query], read), true);
    return { label: answer!.text as Label, confidence: answer!.confidence };
  }

  /** Waits for running calls, then frees the model. It is safe to repeat. */
  dispose(): Promise<void> {
    this.#disposal ??= Promise.allSettled(this.#calls).then(async () => {
      await (await this.#runner.catch(() => undefined))?.dispose();
    });
    return this.#disposal;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.dispose();
  }

  async #call<T>(
    input: DocumentInput,
    options: TaskOptions,
    task: (read: Reader, document: Document, options: CheckedOptions) => Promise<T>,
    forced = false,
  ): Promise<T> {
    if (this.#disposal) throw new LaytextError("DISPOSED", "The model has been disposed. Load it again.");
    const checked = checkOptions(options);
    const { threads, queueSize = QUEUE_SIZE } = this.settings;
    if (this.#calls.size >= queueSize) {
      throw new LaytextError(
        "OVERLOADED",
        `The model has ${queueSize} calls to finish. Try later, or raise queueSize.`,
      );
    }
    const call: Promise<T> = this.#inTurn(async () => {
      const document = await readDocument(input, { threads, ...options });
      const runner = await unlessAborted(this.#living(), checked.signal);
      const sheets = sheetsOf(document, checked.image ?? (isFileInput(input) ? input : undefined), options);
      return await task(await runner.reader(document, { ...checked, sheets, forced }), document, checked);
    }).finally(() => this.#calls.delete(call));
    this.#calls.add(call);
    return await unlessAborted(call, checked.signal);
  }

  /** The runner, started again if its engine has died. */
  #living(): Promise<Runner> {
    this.#runner = this.#runner.then(
      (runner) => (runner.alive ? runner : runner.dispose().then(this.restart)),
      this.restart,
    );
    return this.#runner;
  }
}
