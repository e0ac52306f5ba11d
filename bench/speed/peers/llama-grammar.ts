import type { GbnfJsonSchema, Llama, LlamaGrammar } from "node-llama-cpp";
import type { ExtractRequest, Fields, FieldType } from "../protocol.ts";

const VALUES: Readonly<Record<FieldType, GbnfJsonSchema>> = {
  string: { type: "string", maxLength: 80 },
  date: { type: "string", format: "date" },
  number: { type: "number" },
};
const SIDES: GbnfJsonSchema[] = Array(4).fill({ type: "integer" });

function propertiesOf(fields: Fields, boxes: boolean): Record<string, GbnfJsonSchema> {
  const entries = Object.entries(fields).map(([key, type]) => {
    const boxed = { type: "array", prefixItems: [VALUES[type], ...SIDES], maxItems: 5 } as const;
    return [key, { oneOf: [boxes ? boxed : VALUES[type], { type: "null" }] }] as const;
  });
  return Object.fromEntries(entries);
}

/** node-llama-cpp's grammar for the schema, less the line breaks and indents that it allows, which cost tokens. */
export async function grammarOf(llama: Llama, request: ExtractRequest): Promise<LlamaGrammar> {
  const { fields, columns, boxes, mostItems } = request;
  const row = { type: "object", properties: propertiesOf(columns, boxes) } as const;
  const items = { type: "array", items: row, maxItems: mostItems } as const;
  const schema = { type: "object", properties: { ...propertiesOf(fields, boxes), items } } as const;
  const { grammar } = await llama.createGrammarForJsonSchema(schema);
  const compact = grammar
    .replace(/^(whitespace-\S+ ::=).*$/gm, "$1 [ ]?")
    .replace(/^(comma-whitespace-\S+ ::=).*$/gm, '$1 "," [ ]?');
  return llama.createGrammar({ grammar: compact });
}
