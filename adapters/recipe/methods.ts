import { LaytextError } from "../../src/errors.ts";
import { infilling, maskedBoxes, maskedText } from "../../src/training/methods/masking.ts";
import { nextToken } from "../../src/training/methods/next-token.ts";
import { reconstruction } from "../../src/training/methods/reconstruction.ts";
import { relativePosition } from "../../src/training/methods/relative-position.ts";
import { teaching } from "../../src/training/methods/task.ts";
import type { Source, Stage } from "../../src/training/pack.ts";
import { docbankRegions, wtqCells } from "./sets/structure.ts";

type Pretraining = (pages: Source["draw"], data: string) => Promise<Pick<Source, "draw"> & Partial<Source>>;

/** The methods that bring a task of their own. Pages are shuffled where their order would give the answer away. */
export const PRETRAINING = {
  "next-token": async (pages) => nextToken(pages),
  reconstruction: async (pages) => ({ draw: teaching(reconstruction, pages), shuffled: 0.5 }),
  "region-kind": async (_, data) => ({ draw: await docbankRegions(data) }),
  "table-cells": async (_, data) => ({ draw: await wtqCells(data), shuffled: 0.5 }),
  "masked-text": async (pages) => ({ draw: teaching(maskedText, pages) }),
  "masked-boxes": async (pages) => ({ draw: teaching(maskedBoxes, pages), boxShare: 1 }),
  "relative-position": async (pages) => ({ draw: teaching(relativePosition, pages), shuffled: 1 }),
  infilling: async (pages) => ({ draw: teaching(infilling, pages) }),
} satisfies Record<string, Pretraining>;

export const DEFAULT_METHODS = ["box-loss", "coordinates", "layout-cot"] as const;
export const PRETRAINING_METHODS = Object.keys(PRETRAINING) as (keyof typeof PRETRAINING)[];
export const METHODS = [...DEFAULT_METHODS, "shuffled-ocr", ...PRETRAINING_METHODS] as const;
export type Method = (typeof METHODS)[number];

const SHUFFLED_SHARE = 0.2;

/** The default methods with some added and some removed, in the order of `METHODS`. */
export function chooseMethods(added: readonly string[] = [], removed: readonly string[] = []): Method[] {
  const unknown = [...added, ...removed].find((name) => !METHODS.some((method) => method === name));
  if (unknown !== undefined) {
    throw new LaytextError("INVALID_ARGUMENT", `There is no method "${unknown}". Name any of ${METHODS.join(", ")}.`);
  }
  const both = added.find((name) => removed.includes(name));
  if (both) throw new LaytextError("INVALID_ARGUMENT", `${both} is switched both on and off.`);
  const wanted = new Set([...DEFAULT_METHODS, ...added]);
  return METHODS.filter((method) => wanted.has(method) && !removed.includes(method));
}

const changed = (stage: Stage, change: (source: Source) => Partial<Source>): Stage => ({
  ...stage,
  sources: stage.sources.map((source) => ({ ...source, ...change(source) })),
});

/** Any stage, without the losses of the methods that are off. */
export function withLosses(stage: Stage, methods: readonly Method[]): Stage {
  return changed(stage, ({ weights }) => ({
    ...(!methods.includes("box-loss") && { weights: { ...weights, own: 0, asked: 0 } }),
    ...(!methods.includes("layout-cot") && { layoutCot: false }),
  }));
}

/** The task stage, with its pages ordered and its answers written as the methods have them. */
export function withFineTuning(stage: Stage, methods: readonly Method[]): Stage {
  return changed(stage, ({ shuffled }) => ({
    ...(methods.includes("shuffled-ocr") && { shuffled: Math.max(shuffled, SHUFFLED_SHARE) }),
    ...(!methods.includes("coordinates") && { boxShare: 0 }),
  }));
}
