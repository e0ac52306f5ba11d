import type { Answer } from "../src/tasks/answer.ts";

export type JsonSchema = Readonly<{
  type?: string | readonly string[];
  properties?: Readonly<Record<string, JsonSchema>>;
  items?: JsonSchema;
  anyOf?: readonly JsonSchema[];
  format?: string;
  $ref?: string;
}>;

export type Path = readonly (string | number)[];

/** One line of the list: an answer to a question, or a field with its place in the data. */
export type Entry = {
  readonly label: string;
  readonly field?: Readonly<{ path: Path; schema: JsonSchema }>;
  /** As the user sees and edits it. Empty where the document does not say. */
  text: string;
  answer: Answer;
  issue?: string;
  corrected?: boolean;
};

export type Extraction = Readonly<{
  data: unknown;
  fields: Readonly<Record<string, Answer>>;
  issues: readonly Readonly<{ path: string; message: string }>[];
}>;

const SURE = 0.9;
export const NO_ANSWER: Answer = { text: null, confidence: 0, evidence: [] };

export const isDoubtful = ({ answer, issue, corrected }: Entry): boolean =>
  !corrected && (issue !== undefined || answer.confidence < SURE);

/** Follows references, and looks past a null alternative. */
function plain(schema: JsonSchema, root: JsonSchema): JsonSchema {
  const steps = schema.$ref?.split("/").slice(1);
  const target = steps?.reduce((part, step) => (part as Record<string, JsonSchema>)[step] ?? {}, root);
  const inner = target ?? schema.anyOf?.find(({ type }) => type !== "null");
  return inner ? plain(inner, root) : schema;
}

/** The entries of an extraction, with `more` empty rows after each list's own. */
export function entriesOf({ data, fields, issues }: Extraction, root: JsonSchema, more: ReadonlyMap<string, number>) {
  const [entries, lists]: [Entry[], string[]] = [[], []];
  const visit = (value: unknown, given: JsonSchema, path: Path): void => {
    const [schema, label] = [plain(given, root), path.join(".")];
    if (schema.items) {
      lists.push(label);
      const rows = [...((value as unknown[] | null) ?? []), ...Array(more.get(label) ?? 0).fill(null)];
      for (const [index, row] of rows.entries()) visit(row, schema.items, [...path, index]);
    } else if (schema.properties) {
      for (const [key, part] of Object.entries(schema.properties)) {
        visit((value as Record<string, unknown> | null)?.[key], part, [...path, key]);
      }
    } else {
      const issue = issues.find((one) => one.path === label)?.message;
      entries.push({
        label,
        field: { path, schema },
        text: String(value ?? ""),
        answer: fields[label] ?? NO_ANSWER,
        issue,
      });
    }
  };
  visit(data, root, []);
  return { entries, lists };
}

/** An entry's text as its field's type. Undefined if it is not one. */
export function typedValue({ text, field }: Entry): unknown {
  const [typed, types] = [text.trim(), [field?.schema.type].flat()];
  if (typed === "") return null;
  if (types.includes("number") || types.includes("integer"))
    return /^-?\d+(\.\d+)?$/.test(typed) ? Number(typed) : undefined;
  if (types.includes("boolean")) return /^(true|false)$/.test(typed) ? typed === "true" : undefined;
  return field?.schema.format === "date" && !/^\d{4}-\d\d-\d\d$/.test(typed) ? undefined : typed;
}
