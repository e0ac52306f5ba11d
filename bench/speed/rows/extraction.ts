import { parseDocument } from "yaml";
import { readPart, readSplit } from "../../../adapters/recipe/sets/splits.ts";
import type { LabelledDocument } from "../../../src/eval/dataset.ts";
import { judgeFields } from "../../../src/eval/fields.ts";
import { summarise } from "../../../src/eval/scores.ts";
import { asList, isRecord } from "../../../src/eval/shape.ts";
import type { Bench, Case } from "../bench.ts";
import { photoOf, stripOf, unlabelled, WARM_UP } from "../documents.ts";
import type { ExtractRequest, Fields, Input } from "../protocol.ts";
import type { Round } from "../results.ts";
import { faster, fasterAndBetter, type Row } from "../row.ts";

const AMOUNTS: Fields = { subtotal: "number", tax: "number", total: "number" };
const INVOICE: Fields = {
  ...{ invoiceNumber: "string", purchaseOrder: "string", issueDate: "date", dueDate: "date" },
  ...{ seller: "string", buyer: "string", currency: "string", ...AMOUNTS },
};
export const RECEIPT: Fields = { seller: "string", address: "string", phone: "string", issueDate: "date", ...AMOUNTS };
const COLUMNS: Fields = { description: "string", quantity: "number", unitPrice: "number", amount: "number" };

/** The right reply takes about 0.5 tokens a character, and a box 17 tokens. A peer gets half as much again. */
const [TOKENS_PER_CHARACTER, TOKENS_PER_BOX] = [0.75, 25];
const SMOKE_TOKENS = 24;

function instructionOf(fields: Fields, boxes: boolean): string {
  const spell = (some: Fields) => Object.entries(some).map(([key, type]) => `"${key}": ${type}`);
  const form = `{${spell(fields).join(", ")}, "items": [{${spell(COLUMNS).join(", ")}}]}`;
  const boxed = boxes ? " Write each value with its box, as [value, left, top, right, bottom]." : "";
  return `Extract this JSON from the document: ${form}. Dates are YYYY-MM-DD. Write null for what it lacks.${boxed}`;
}

/** With the bounds of a warm-up. */
export function extracting(input: Input, fields: Fields, boxes = false): ExtractRequest {
  const instruction = instructionOf(fields, boxes);
  return { task: "extract", input, fields, columns: COLUMNS, boxes, instruction, mostItems: 1, mostTokens: 4 };
}

/** YAML's parser reads JSON, and keeps what it can of a reply that is cut short or malformed. */
function salvage(json: string): unknown {
  try {
    return parseDocument(json, { logLevel: "error" }).toJSON();
  } catch {
    return null;
  }
}

/** Turns each `[value, left, top, right, bottom]` into its value. */
function withoutBoxes(data: unknown): unknown {
  if (Array.isArray(data)) return data.some(isRecord) || data.length === 0 ? data.map(withoutBoxes) : data[0];
  if (!isRecord(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, withoutBoxes(value)]));
}

/** Scored by F1 over the labelled values. Those that the given text lacks count only where the photo is read. */
function caseOf({ settings }: Bench, request: ExtractRequest, { fields = {}, notInText }: LabelledDocument): Case {
  const labels = Object.fromEntries(Object.entries(fields).filter(([key]) => key in request.fields || key === "items"));
  const skipped = typeof request.input === "string" ? [] : Object.keys(notInText ?? {});
  const mostItems = Math.max(1, asList(labels.items).length);
  const values = Object.keys(request.fields).length + mostItems * Object.keys(COLUMNS).length;
  const whole = JSON.stringify({ ...request.fields, items: Array(mostItems).fill(COLUMNS) }).length;
  const characters = Math.max(whole, JSON.stringify({ ...request.fields, ...labels }).length);
  const tokens = Math.round(TOKENS_PER_CHARACTER * characters) + (request.boxes ? TOKENS_PER_BOX * values : 0);
  return {
    request: { ...request, mostItems, mostTokens: settings.smoke ? SMOKE_TOKENS : tokens },
    score({ json = "" }) {
      const data = withoutBoxes(salvage(json));
      return summarise(judgeFields(labels, { data, fields: {} }, skipped)).f1 ?? 0;
    },
  };
}

async function* invoices(bench: Bench, boxes: boolean): AsyncGenerator<Round> {
  const drawn = bench.draw(await readSplit(bench.settings.data, "hamri-invoices", "train"));
  const cases = drawn.map((invoice) => caseOf(bench, extracting(unlabelled(invoice), INVOICE, boxes), invoice));
  yield* bench.race(["node-llama-cpp"], extracting(WARM_UP.input, INVOICE, boxes), cases);
}

export const drawReceipts = async (bench: Bench) => bench.draw(await readPart(bench.settings.data, "srd", "tune"));

export const fields: Row = {
  documents: 3,
  lines: [{ work: "OCR text in, 10 fields and line items out", peer: "node-llama-cpp", target: fasterAndBetter(3) }],
  run: (bench) => invoices(bench, false),
};

export const boxes: Row = {
  documents: 2,
  lines: [{ work: "the same with a box per value", peer: "node-llama-cpp", target: faster(6) }],
  run: (bench) => invoices(bench, true),
};

export const photo: Row = {
  documents: 2,
  lines: [
    { work: "photo in, fields out", peer: "tesseract.js + node-llama-cpp", target: faster(3) },
    { work: "photo in, fields out", peer: "SmolVLM-256M", target: faster(5) },
  ],
  async *run(bench) {
    const drawn = await drawReceipts(bench);
    const cases = drawn.map((receipt) => caseOf(bench, extracting(photoOf(bench, "srd", receipt), RECEIPT), receipt));
    const warmUp = extracting(await stripOf(bench, photoOf(bench, "srd", drawn[0]!)), RECEIPT);
    yield* bench.race(["tesseract.js + node-llama-cpp", "SmolVLM-256M"], warmUp, cases);
  },
};
