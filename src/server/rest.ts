import { type Context, Hono } from "hono";
import { z } from "zod";
import { LaytextError } from "../errors.ts";
import type { Model } from "../model.ts";
import type { readDocument } from "../readers/index.ts";
import { renderPage } from "../readers/render.ts";
import { schemaOf } from "../remote/schema.ts";
import { planSchema } from "../tasks/extract.ts";
import { schemas } from "../tasks/schemas.ts";
import { bodyOf, decodeFile } from "./body.ts";
import { type Send, streamEvents } from "./events.ts";
import type { Env } from "./guards.ts";
import { Ask, Classify, Extract, Read, Render } from "./requests.ts";

const contentOf = (file: string | Blob) => (typeof file === "string" ? decodeFile(file) : file);

export function restRoutes(model: Model, read: typeof readDocument): Hono<Env> {
  /** Reads a body's document, and gives it with the body's other members. */
  async function open<Body extends z.infer<typeof Read>>(body: Body, signal: AbortSignal) {
    const { file, document, password, pages, ...options } = body;
    if ((file === undefined) === (document === undefined)) {
      throw new LaytextError("INVALID_ARGUMENT", "Send either file or document.");
    }
    const image = file === undefined ? undefined : contentOf(file);
    const opened = await read(document ?? image!, { password, pages, signal });
    return [opened, { ...options, image, password, signal }] as const;
  }

  const reply = async (context: Context, streams: boolean | undefined, work: (send?: Send) => Promise<object>) =>
    streams ? streamEvents(context, async (send) => send(await work(send), "result")) : context.json(await work());

  return new Hono<Env>()
    .post("/read", async (context) => {
      const [document] = await open(await bodyOf(context.req, Read), context.var.signal);
      return context.json(document);
    })
    .post("/ask", async (context) => {
      const [document, { question, stream, ...options }] = await open(
        await bodyOf(context.req, Ask),
        context.var.signal,
      );
      return reply(context, stream, async (send) => {
        const answers = await model.ask(document, [question].flat(), {
          ...options,
          onAnswer: (index, answer) => send?.({ index, answer }, "answer"),
        });
        return typeof question === "string" ? answers[0]! : answers;
      });
    })
    .post("/extract", async (context) => {
      const body = await bodyOf(context.req, Extract);
      planSchema(schemaOf(body.schema));
      const [document, { schema, stream, ...options }] = await open(body, context.var.signal);
      return reply(context, stream, (send) =>
        model.extract(document, schemaOf(schema), {
          ...options,
          onField: (path, answer, value) => send?.({ path, answer, value }, "field"),
        }),
      );
    })
    .post("/classify", async (context) => {
      const [document, { labels, ...options }] = await open(await bodyOf(context.req, Classify), context.var.signal);
      return context.json(await model.classify(document, labels, options));
    })
    .post("/render", async (context) => {
      const { file, page, password } = await bodyOf(context.req, Render);
      const { png } = await renderPage(contentOf(file), page, { password, signal: context.var.signal });
      return context.body(new Uint8Array(png), 200, { "Content-Type": "image/png" });
    })
    .get("/schemas", (context) =>
      context.json(Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, z.toJSONSchema(schema)]))),
    );
}
