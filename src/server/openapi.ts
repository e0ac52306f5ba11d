import { z } from "zod";
import type { Document } from "../document/types.ts";
import { description, version } from "../manifest.ts";
import type { Answer } from "../tasks/answer.ts";
import { Chat } from "./messages.ts";
import { Ask, Box, Classify, Extract, Read, Render } from "./requests.ts";

const Region = z.object({ page: z.int(), box: Box });
const Evidence = Region.extend({ text: z.string() });
const Word = z.object({ text: z.string(), box: Box, confidence: z.number().optional() });

const AnswerBody = z.object({
  text: z.string().nullable(),
  confidence: z.number(),
  evidence: z.array(Evidence),
  derived: z.literal(true).optional(),
  coordinates: Region.optional(),
  explanation: z
    .object({
      type: z.enum(["key-value", "span", "derived", "absent"]),
      region: Evidence.nullable(),
      answer: z.string().nullable(),
    })
    .optional(),
}) satisfies z.ZodType<Answer>;

const DocumentBody = z.object({
  pages: z.array(
    z.object({
      ...{ width: z.number(), height: z.number(), number: z.int().optional(), angle: z.number().optional() },
      segments: z.array(Word.extend({ words: z.array(Word).optional() })),
    }),
  ),
}) satisfies z.ZodType<Document>;

const ExtractionBody = z.object({
  ok: z.boolean(),
  data: z.looseObject({}),
  fields: z.record(z.string(), AnswerBody),
  issues: z.array(z.object({ code: z.string(), path: z.string(), message: z.string() })),
});

const Completion = z.object({
  id: z.string(),
  choices: z.array(z.object({ message: z.object({ content: z.string().nullable(), refusal: z.string().nullable() }) })),
  laytext: z.union([AnswerBody, ExtractionBody]),
});

function media(type: string, shape: z.ZodType): object {
  const { $schema: _, ...schema } = z.toJSONSchema(shape, { io: "input" });
  return { [type]: { schema } };
}

const json = (shape: z.ZodType): object => media("application/json", shape);
const orEvents = (shape: z.ZodType): object => ({ ...json(shape), ...media("text/event-stream", z.string()) });

function operation(operationId: string, summary: string, content: object, extra: object = {}): object {
  const failure = json(z.object({ error: z.object({ code: z.string(), message: z.string() }) }));
  const responses = { 200: { description: summary, content }, default: { description: "A failure", content: failure } };
  return { operationId, summary, responses, ...extra };
}

function post(operationId: string, summary: string, body: z.ZodType, content: object): object {
  const accepted = { ...json(body), ...(body !== Chat && media("multipart/form-data", body)) };
  return { post: operation(operationId, summary, content, { requestBody: { required: true, content: accepted } }) };
}

/** The OpenAPI description, from the schemas that check the requests. */
export function describeApi(): object {
  const [Label, Health] = [
    z.object({ label: z.string(), confidence: z.number() }),
    z.object({ status: z.literal("ok"), backend: z.string() }),
  ];
  return {
    openapi: "3.1.0",
    info: { title: "laytext", version, description },
    components: { securitySchemes: { key: { type: "http", scheme: "bearer" } } },
    security: [{}, { key: [] }],
    paths: {
      "/health": { get: operation("health", "Whether the server is up", json(Health), { security: [] }) },
      "/v1/read": post("read", "A document's words and boxes", Read, json(DocumentBody)),
      "/v1/ask": post("ask", "An answer for each question", Ask, orEvents(z.union([AnswerBody, z.array(AnswerBody)]))),
      "/v1/extract": post("extract", "Typed data, with each value's boxes", Extract, orEvents(ExtractionBody)),
      "/v1/classify": post("classify", "The label that fits", Classify, json(Label)),
      "/v1/render": post("render", "A picture of one page", Render, { "image/png": {} }),
      "/v1/schemas": { get: operation("schemas", "The shipped schemas, as JSON Schema", json(z.looseObject({}))) },
      "/v1/chat/completions": post("chat", "A chat completion, as OpenAI's clients expect", Chat, orEvents(Completion)),
      "/v1/models": { get: operation("models", "The one model, as OpenAI's clients expect", json(z.looseObject({}))) },
    },
  };
}
