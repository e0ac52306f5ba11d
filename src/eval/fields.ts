import { munkres } from "munkres";
import type { Answer } from "../tasks/answer.ts";
import { compare, type Scalar } from "./compare.ts";
import type { Judgement } from "./judgement.ts";
import { asList, isRecord } from "./shape.ts";

export type Extracted = Readonly<{ data: unknown; fields: Readonly<Record<string, Answer>> }>;

/** A place in the labels and its match in the extracted data. Their paths differ where rows do. */
type Place = Readonly<{ name: string; label: string; value: string; inList: boolean }>;
type Context = Readonly<{ answers: Extracted["fields"]; skipped: ReadonlySet<string> }>;

/** Judges every labelled value, and every cell of a surplus row. `skipped` holds paths into the labels. */
export function judgeFields(labels: object, { data, fields }: Extracted, skipped: readonly string[] = []): Judgement[] {
  const top = { name: "", label: "", value: "", inList: false };
  return judge(labels, data, top, { answers: fields, skipped: new Set(skipped) });
}

function judge(label: unknown, value: unknown, place: Place, context: Context): Judgement[] {
  if (context.skipped.has(place.label)) return [];
  if (Array.isArray(label) || Array.isArray(value)) return judgeList(asList(label), asList(value), place, context);
  if (isRecord(label) || (label === null && isRecord(value))) {
    const members = Object.entries(label ?? blank([value]) ?? {});
    const found = new Map(isRecord(value) ? Object.entries(value) : []);
    return members.flatMap(([key, member]) => judge(member, found.get(key), enter(place, key, key, key), context));
  }
  const [expected, found] = [scalar(label), scalar(value)];
  return [
    {
      kind: place.inList ? "cells" : "fields",
      name: place.name,
      expected: expected === null ? [] : [expected],
      value: found,
      score: compare(found, expected),
      ...(Object.hasOwn(context.answers, place.value) && context.answers[place.value]),
    },
  ];
}

/** Pairs rows one to one so that the most cells are right. A row with no partner has no cell right. */
function judgeList(labels: readonly unknown[], values: readonly unknown[], list: Place, context: Context): Judgement[] {
  const at = (i: number | string, j: number | string) => ({ ...enter(list, "*", i, j), inList: true });
  const pair = (i: number, j: number) => judge(labels[i], values[j], at(i, j), context);
  const costs = labels.map((_, i) => values.map((_, j) => cost(pair(i, j))));
  const partners = new Map(labels.length > 0 && values.length > 0 ? munkres(costs) : []);
  const paired = new Set(partners.values());
  const missed = (i: number) => judge(labels[i], null, at(i, "none"), context);
  const surplus = (j: number) => judge(blank(labels), values[j], at("none", j), context);
  return [
    ...labels.flatMap((_, i) => (partners.has(i) ? pair(i, partners.get(i)!) : missed(i).filter(isWrong))),
    ...values.flatMap((_, j) => (paired.has(j) ? [] : surplus(j).filter(isWrong))),
  ];
}

/** Right values come first, and near misses break ties. Whole numbers keep the assignment exact. */
function cost(judgements: readonly Judgement[]): number {
  const worth = ({ score, value }: Judgement) => (score === 1 && value !== null ? 1e6 : Math.round(100 * score));
  return -judgements.reduce((sum, judgement) => sum + worth(judgement), 0);
}

function isWrong({ score }: Judgement): boolean {
  return score < 1;
}

/** A row with every column of these rows absent. */
function blank(rows: readonly unknown[]): Record<string, null> | null {
  const keys = rows.filter(isRecord).flatMap(Object.keys);
  return keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, null])) : null;
}

function enter(place: Place, name: string, label: string | number, value: string | number): Place {
  const join = (path: string, key: string | number) => (path ? `${path}.${key}` : String(key));
  return { ...place, name: join(place.name, name), label: join(place.label, label), value: join(place.value, value) };
}

function scalar(value: unknown): Scalar | null {
  if (typeof value === "number" || typeof value === "boolean") return value;
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  if (value === undefined || value === null) return null;
  return (typeof value === "string" ? value.trim() : JSON.stringify(value)) || null;
}
