import { randomUUID } from "node:crypto";
import { Hono } from "hono";
import type { z } from "zod";
import type { Document, Page } from "../document/types.ts";
import { LaytextError } from "../errors.ts";
import type { Model } from "../model.ts";
import type { ReadOptions, readDocument } from "../readers/index.ts";
import { schemaOf } from "../remote/schema.ts";
import { type ExtractOptions, planSchema } from "../tasks/extract.ts";
import { bodyOf } from "./body.ts";
import { streamEvents } from "./events.ts";
import type { Env } from "./guards.ts";
import { Chat, conversationOf, NOT_SAID } from "./messages.ts";

const NAME = "laytext";

/** `laytext` is what the library returned, with its boxes. */
type Reply = Readonly<{ content: string | null; refusal: string | null; laytext: object }>;
type Replier = (onField?: ExtractOptions["onField"]) => Promise<Reply>;

/** Several files are the pages of one document. */
async function readAll(
  read: typeof readDocument,
  files: readonly Uint8Array[],
  options: ReadOptions,
): Promise<Document> {
  if (files.length === 1) return read(files[0]!, options);
  const pages: Page[] = [];
  for (const file of files) for (const { number: _, ...page } of (await read(file, options)).pages) pages.push(page);
  return read({ pages }, options);
}

/** Does all that can refuse the request, so that a refusal has its status also where the reply streams. */
async function prepare(
  model: Model,
  read: typeof readDocument,
  body: z.infer<typeof Chat>,
  signal: AbortSignal,
): Promise<Replier> {
  const { response_format: format, locale, password } = body;
  const { files, history, question } = conversationOf(body.messages);
  const schema = format?.type === "json_schema" ? schemaOf(format.json_schema.schema) : undefined;
  if (schema) planSchema(schema);
  else if (!question) throw new LaytextError("INVALID_ARGUMENT", "The last message must be the user's question.");
  const document = await readAll(read, files, { password, signal });
  const common = { image: files.length === 1 ? files[0] : files, password, signal };
  return async (onField) => {
    if (!schema) {
      const answer = await model.ask(document, question, { ...common, history });
      const content = format?.type === "json_object" ? JSON.stringify({ answer: answer.text }) : answer.text;
      return { content: content ?? NOT_SAID, refusal: null, laytext: answer };
    }
    const extraction = await model.extract(document, schema, { ...common, locale, onField });
    if (extraction.ok) return { content: JSON.stringify(extraction.data), refusal: null, laytext: extraction };
    const reasons = extraction.issues.map(({ path, message }) => `${path}: ${message}`);
    return {
      content: null,
      refusal: `The document does not fill the schema. ${reasons.join(" ")}`,
      laytext: extraction,
    };
  };
}

export function chatRoutes(model: Model, read: typeof readDocument): Hono<Env> {
  return new Hono<Env>()
    .get("/models", (context) =>
      context.json({ object: "list", data: [{ id: NAME, object: "model", created: 0, owned_by: NAME }] }),
    )
    .post("/chat/completions", async (context) => {
      const body = await bodyOf(context.req, Chat);
      const reply = await prepare(model, read, body, context.var.signal);
      const head = { id: `chatcmpl-${randomUUID()}`, created: Math.floor(Date.now() / 1000), model: NAME };
      const wrap = (object: string, choice: object, laytext?: object) => ({
        ...{ ...head, object, laytext },
        choices: [{ index: 0, logprobs: null, finish_reason: null, ...choice }],
      });
      if (!body.stream) {
        const { laytext, ...said } = await reply();
        const message = { role: "assistant", ...said };
        return context.json(wrap("chat.completion", { message, finish_reason: "stop" }, laytext));
      }
      return streamEvents(
        context,
        async (send) => {
          const chunk = (choice: object, laytext?: object) => send(wrap("chat.completion.chunk", choice, laytext));
          chunk({ delta: { role: "assistant" } });
          const { laytext, ...delta } = await reply((path, answer, value) =>
            chunk({ delta: {} }, { path, answer, value }),
          );
          chunk({ delta });
          chunk({ delta: {}, finish_reason: "stop" }, laytext);
        },
        "[DONE]",
      );
    });
}
