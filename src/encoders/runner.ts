import type { Document } from "../document/types.ts";
import { LaytextError } from "../errors.ts";
import { oneLine } from "../prompt/format.ts";
import { asQuestion, type Query } from "../prompt/query.ts";
import { type Finding, formed, type Table } from "../tasks/decoding/finding.ts";
import { replyOf } from "../tasks/grounding.ts";
import { pagesOf } from "../tasks/questioner.ts";
import type { Reader, ReaderOptions, Runner } from "../tasks/reader.ts";
import type { EncodedPage, Encoder } from "./encoder.ts";
import { spanOf, surest } from "./heads/answers.ts";
import { entitiesOf, kindsAsked, type Labelled, replyTo } from "./heads/entities.ts";
import { softmax } from "./heads/scores.ts";

type Head = (
  encoder: Encoder,
  queries: readonly Query[],
  pages: AsyncIterable<EncodedPage>,
  signal: AbortSignal | undefined,
) => Promise<(Finding | Table)[]>;

const refusal = (message: string) => new LaytextError("INVALID_ARGUMENT", message);

const entities: Head = async (encoder, queries, pages, signal) => {
  const { labels } = encoder.settings;
  const [kinds, labelled] = [queries.map((query) => kindsAsked(query, labels)), [] as Labelled[]];
  for await (const page of pages)
    labelled.push(entitiesOf(page, (await encoder.rowsOf(page, "logits", signal)).tokens, labels));
  return queries.map((query, index) => replyTo(query, kinds[index]!, labelled));
};

const answers: Head = async (encoder, queries, pages, signal) => {
  if (queries.some((query) => query.kind !== "value" || query.history?.length)) {
    throw refusal("This model copies one span for each question. It takes no list, choice or history.");
  }
  const found = queries.map((): Finding[] => []);
  for await (const page of pages) {
    for (const [index, { question }] of queries.entries()) {
      for await (const window of encoder.run(page, "logits", signal, asQuestion(oneLine(question)))) {
        found[index]!.push(spanOf(page, window));
      }
    }
  }
  return found.map(surest);
};

const classes: Head = async (encoder, queries, pages, signal) => {
  const { labels } = encoder.settings;
  const choices = queries.map((query) => {
    const options = query.kind === "choice" ? query.options : [];
    const indices = options.map((option) => labels.findIndex((label) => label.toLowerCase() === option.toLowerCase()));
    if (indices.length > 0 && !indices.includes(-1)) return { options, indices };
    throw refusal(`This model only classifies, among these labels: ${labels.join(", ")}.`);
  });
  const { value: page } = await pages[Symbol.asyncIterator]().next();
  const chances = softmax((await encoder.run(page, "logits", signal).next()).value.rows[0]);
  return choices.map(({ options, indices }) => {
    const own = indices.map((index) => chances[index]!);
    return formed(options[own.indexOf(Math.max(...own))]!, undefined, Math.max(...own));
  });
};

const HEADS: Readonly<Record<string, Head>> = { entities, answers, classes };

/** A fine-tuned LayoutLMv3 or LayoutLMv2, answering the queries that its head can. */
export class EncoderRunner implements Runner {
  readonly backend = "cpu";
  readonly alive = true;
  private readonly encoder: Encoder;

  constructor(encoder: Encoder) {
    this.encoder = encoder;
  }

  async reader(document: Document, options: ReaderOptions): Promise<Reader> {
    const { encoder } = this;
    const { sheets, signal, explain, coordinates, present } = options;
    const head = HEADS[encoder.settings.head];
    if (!head) throw refusal("This encoder has no head for a task. Convert a fine-tuned checkpoint.");
    if (coordinates || present) throw refusal("A LayoutLM model takes neither coordinates nor present.");
    async function* pages(): AsyncGenerator<EncodedPage> {
      for await (const { number, phrases } of pagesOf(document, options))
        yield encoder.prepare(number, phrases, sheets);
    }
    return async (queries, onReply) => {
      const replies = (await head(encoder, queries, pages(), signal)).map((result) => replyOf(result, [], explain));
      for (const [index, reply] of replies.entries()) onReply?.(index, reply);
      return replies;
    };
  }

  dispose(): Promise<void> {
    return this.encoder.dispose();
  }
}
