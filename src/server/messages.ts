import { z } from "zod";
import { LaytextError } from "../errors.ts";
import type { Turn } from "../prompt/query.ts";
import { SentSchema } from "../remote/schema.ts";
import { decodeFile } from "./body.ts";

/** The reply where the answer is null. */
export const NOT_SAID = "The document does not say.";
const MOST_FILES = 100;

const Part = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("refusal") }),
  z.object({ type: z.literal("image_url"), image_url: z.object({ url: z.string() }) }),
  z.object({
    type: z.literal("file"),
    file: z.object({ file_data: z.string("Expected the file's content, since no file is stored here") }),
  }),
]);

const Message = z.object({ role: z.string(), content: z.union([z.string(), z.array(Part)]).nullish() });

/** The part of OpenAI's chat request that has a meaning here. Settings such as `temperature` are dropped. */
export const Chat = z.object({
  messages: z.array(Message),
  stream: z.boolean().nullish(),
  response_format: z
    .discriminatedUnion("type", [
      z.object({ type: z.enum(["text", "json_object"]) }),
      z.object({ type: z.literal("json_schema"), json_schema: z.object({ schema: SentSchema }) }),
    ])
    .nullish(),
  locale: z.string().optional(),
  password: z.string().optional(),
});

type Message = z.infer<typeof Message>;

export type Conversation = Readonly<{ files: readonly Uint8Array[]; history: readonly Turn[]; question: string }>;

const partsOf = ({ content }: Message): z.infer<typeof Part>[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);

const textOf = (message: Message): string =>
  partsOf(message)
    .flatMap((part) => (part.type === "text" ? part.text : []))
    .join(" ")
    .trim();

const filesOf = (message: Message): string[] =>
  partsOf(message).flatMap((part) =>
    part.type === "file" ? part.file.file_data : part.type === "image_url" ? part.image_url.url : [],
  );

/** The latest message with files holds the document, and the turns from there on are about it. */
export function conversationOf(messages: readonly Message[]): Conversation {
  const said = messages.filter(({ role }) => role === "user" || role === "assistant");
  const start = said.findLastIndex((message) => filesOf(message).length > 0);
  if (start < 0) throw new LaytextError("INVALID_ARGUMENT", "Attach a document, as a file or image_url part.");
  const [files, turns] = [filesOf(said[start]!), said.slice(start)];
  if (files.length > MOST_FILES) throw new LaytextError("LIMIT_EXCEEDED", `A message may have ${MOST_FILES} files.`);
  const history = turns.slice(1).flatMap((reply, index): Turn[] => {
    if (reply.role !== "assistant" || turns[index]!.role !== "user") return [];
    return [{ question: textOf(turns[index]!), answer: textOf(reply) === NOT_SAID ? null : textOf(reply) }];
  });
  const last = turns.at(-1)!;
  return { files: files.map(decodeFile), history, question: last.role === "user" ? textOf(last) : "" };
}
