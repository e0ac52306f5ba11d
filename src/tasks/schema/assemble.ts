import type { Answer } from "../answer.ts";
import type { Converted } from "./convert.ts";
import { type Issue, issue } from "./issues.ts";
import { type Field, nameOf, type Path } from "./types.ts";

/** What was read for a path. A list's value is its length. */
export type Finding = Converted & Readonly<{ answer: Answer }>;

/** The findings under one field, put into the schema's shape. */
export type Assembly = Readonly<{
  /** What was found, and null elsewhere. */
  found: unknown;
  /** The same as the schema should see it: `undefined` for an absent value that may not be null. */
  input: unknown;
  /** Whether the document has anything for it. */
  present: boolean;
  /** Whether it has every value that it requires. */
  complete: boolean;
  fields: readonly (readonly [name: string, Answer])[];
  issues: readonly Issue[];
}>;

export function assemble(field: Field, path: Path, findings: ReadonlyMap<string, Finding>): Assembly {
  const built = build(field, path, findings);
  const isValue = field.kind === "copied" || field.kind === "choice";
  if (isValue ? built.found !== null : built.present || path.length === 0) return built;

  // A group that is absent as a whole does not miss its members.
  const issues = isValue ? built.issues : [];
  if (field.nullable) return { ...built, found: null, input: null, complete: true, issues };
  if (field.optional) {
    const defaulted = field.hasDefault
      ? [issue("DEFAULT_USED", path, "The value is the schema's default, not the document's.")]
      : [];
    return { ...built, found: null, input: undefined, complete: true, issues: [...issues, ...defaulted] };
  }
  if (!isValue) return built;
  const missing = issue("MISSING_VALUE", path, "The document does not give this required value.");
  return { ...built, input: undefined, complete: false, issues: built.present ? issues : [missing] };
}

function build(field: Field, path: Path, findings: ReadonlyMap<string, Finding>): Assembly {
  if (field.kind === "group") {
    const keys = [...field.fields.keys()];
    const members = [...field.fields].map(([key, member]) => assemble(member, [...path, key], findings));
    const entries = (side: "found" | "input") => members.map((member, index) => [keys[index]!, member[side]] as const);
    return { ...gather(members), found: Object.fromEntries(entries("found")), input: inputObject(entries("input")) };
  }
  const { value, answer, issue: problem } = findings.get(nameOf(path))!;
  const own = [nameOf(path), answer] as const;
  if (field.kind !== "list") {
    const issues = problem ? [problem] : [];
    return { found: value, input: value, present: value !== null || !!problem, complete: true, fields: [own], issues };
  }
  const items = Array.from({ length: Number(value) }, (_, index) => assemble(field.item, [...path, index], findings));
  const all = gather(items);
  return {
    ...all,
    fields: [own, ...all.fields],
    found: items.map(({ found }) => found),
    input: items.map(({ input }) => input),
  };
}

function gather(parts: readonly Assembly[]): Omit<Assembly, "found" | "input"> {
  return {
    present: parts.some(({ present }) => present),
    complete: parts.every(({ complete }) => complete),
    fields: parts.flatMap(({ fields }) => fields),
    issues: parts.flatMap(({ issues }) => issues),
  };
}

function inputObject(entries: readonly (readonly [string, unknown])[]): object {
  const object = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  // A validator would find an absent "constructor" or "toString" on the prototype.
  const shadows = entries.some(([key, value]) => value === undefined && key in object);
  return shadows ? Object.setPrototypeOf(object, null) : object;
}
