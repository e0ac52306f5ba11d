import type { Query } from "../../src/prompt/query.ts";
import type { Answer } from "../../src/tasks/answer.ts";
import { type ExtractOptions, extract, planSchema, type Schema } from "../../src/tasks/extract.ts";
import type { Reader, Reply } from "../../src/tasks/reader.ts";
import { pageOf } from "./values-support.ts";

/** Printed texts by question. A question that it lacks is not answered. */
export type Script = Record<string, string | (string | null)[][]>;

const answer = (text: string | null): Answer => ({
  text,
  confidence: 0.9,
  evidence: text === null ? [] : [{ page: 1, box: [0, 0, 10, 10], text }],
});

/** Extracts from a page that prints the script's texts. `rounds` holds what the reader was asked. */
export async function run<const S extends Schema>(schema: S, script: Script, options?: ExtractOptions) {
  const rounds: (readonly Query[])[] = [];
  const reply = ({ kind, question }: Query): Reply => {
    const printed = Object.hasOwn(script, question) ? script[question] : undefined;
    if (kind !== "rows") return { kind: "value", answer: answer(typeof printed === "string" ? printed : null) };
    return { kind, rows: Array.isArray(printed) ? printed.map((cells) => cells.map(answer)) : [], confidence: 0.8 };
  };
  const read: Reader = async (queries, onReply) => {
    rounds.push(queries);
    const replies = queries.map(reply);
    // Backwards, and never the first: a reader need not report in order, or at all.
    for (let index = replies.length - 1; index > 0; index--) onReply?.(index, replies[index]!);
    return replies;
  };
  const document = pageOf(
    ...Object.values(script)
      .flat(2)
      .flatMap((text) => text ?? []),
  );
  const result = await extract(planSchema(schema), document, read, options);
  return { result, rounds, codes: result.issues.map(({ code, path }) => `${code} ${path}`) };
}
