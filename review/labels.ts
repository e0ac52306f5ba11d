import { type Entry, typedValue } from "./values.ts";

type Tree = Record<string | number, unknown>;

const isEmpty = (value: unknown): boolean =>
  value === null || (typeof value === "object" && Object.values(value).every(isEmpty));

/** The entries as the labels of a data set's document. A row whose cells are all empty is left out. */
export function labelsOf(entries: readonly Entry[], lists: readonly string[]): object {
  const fields: Tree = Object.create(null);
  const put = (path: readonly (string | number)[], value: unknown): void => {
    let tree = fields;
    for (const [depth, step] of path.slice(0, -1).entries()) {
      tree[step] ??= typeof path[depth + 1] === "number" ? [] : Object.create(null);
      tree = tree[step] as Tree;
    }
    tree[path.at(-1)!] ??= value;
  };
  for (const entry of entries) if (entry.field) put(entry.field.path, typedValue(entry));
  for (const list of lists) if (!list.includes(".")) put([list], []);
  const withoutEmptyRows = (_: string, value: unknown) =>
    Array.isArray(value) ? value.filter((row) => !isEmpty(row)) : value;
  const questions = entries
    .filter(({ field }) => !field)
    .map(({ label, text }) => ({ question: label, answers: text.trim() ? [text.trim()] : [] }));
  return {
    ...(questions.length > 0 && { questions }),
    ...(Object.keys(fields).length > 0 && { fields: JSON.parse(JSON.stringify(fields, withoutEmptyRows)) }),
  };
}
