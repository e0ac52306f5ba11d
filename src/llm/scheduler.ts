import { setImmediate as nextTurn } from "node:timers/promises";
import { LaytextError } from "../errors.ts";
import { type Edit, MAX_SEQUENCES, type Span, type SpanResult, type Step } from "./protocol.ts";
import type { Appended } from "./types.ts";

type Append = {
  readonly kind: "append";
  /** The inputs that are still to be evaluated. */
  rest: Span;
  readonly parts: Appended[];
  readonly signal: AbortSignal | undefined;
  resolve(result: Appended): void;
  reject(error: unknown): void;
};
type Plan = Readonly<{ edits: Edit[]; spans: Span[]; appends: Append[] }>;

/** Packs appends into batches, first come first served, and keeps the operations on each sequence in order. */
export class Scheduler {
  private readonly queue = new Set<Edit | Append>();
  /** The positions that each sequence has in the cache: fewer than its length while it waits or after a failure. */
  private readonly held = new Int32Array(MAX_SEQUENCES);
  private running: Promise<void> | undefined;
  /** Why a step failed, after which none runs again. */
  private failure: unknown;
  private readonly run: (step: Step) => Promise<SpanResult[]>;
  private readonly batchSize: number;
  private readonly contextSize: number;

  constructor(run: (step: Step) => Promise<SpanResult[]>, batchSize: number, contextSize: number) {
    this.run = run;
    this.batchSize = batchSize;
    this.contextSize = contextSize;
  }

  edit(edit: Edit): void {
    this.enqueue(edit);
  }

  append(span: Span, signal: AbortSignal | undefined): Promise<Appended> {
    return new Promise((resolve, reject) => {
      this.enqueue({ kind: "append", rest: span, parts: [], signal, resolve, reject });
    });
  }

  /** Resolves once everything asked so far is done. */
  async idle(): Promise<void> {
    await this.running;
  }

  private enqueue(operation: Edit | Append): void {
    this.queue.add(operation);
    this.running ??= this.drain();
  }

  private async drain(): Promise<void> {
    while (this.queue.size > 0) {
      // Every caller whom the last batch woke gets to join the next.
      await nextTurn();
      const { edits, spans, appends } = this.plan();
      try {
        const results = await this.run({ edits, spans });
        for (const [index, append] of appends.entries()) this.advance(append, spans[index]!, results[index]);
      } catch (error) {
        this.failure = error;
        for (const append of appends) this.reject(append, error);
      }
    }
    this.running = undefined;
  }

  private plan(): Plan {
    for (const operation of this.queue) {
      if (operation.kind === "append" && operation.signal?.aborted) this.reject(operation, operation.signal.reason);
    }
    const plan: Plan = { edits: [], spans: [], appends: [] };
    const busy = new Set<number>();
    let room = this.batchSize;
    for (const operation of this.queue) {
      const sequences = sequencesOf(operation);
      if (sequences.some((sequence) => busy.has(sequence))) {
        // Later appends may be counting on the room that this frees.
        if (operation.kind === "truncate") break;
        for (const sequence of sequences) busy.add(sequence);
      } else if (operation.kind !== "append") {
        this.planEdit(operation, plan);
      } else {
        room -= this.planAppend(operation, room, plan);
        busy.add(operation.rest.sequence);
        if (room === 0) break;
      }
    }
    return plan;
  }

  private planEdit(edit: Edit, plan: Plan): void {
    const { held } = this;
    held[edit.sequence] = edit.kind === "fork" ? held[edit.source]! : Math.min(held[edit.sequence]!, edit.length);
    plan.edits.push(edit);
    this.queue.delete(edit);
  }

  /** Returns the number of rows that it adds to the batch. */
  private planAppend(append: Append, room: number, plan: Plan): number {
    const { rest } = append;
    if (rest.start !== this.held[rest.sequence]) {
      const message = "An earlier append to this sequence failed. Truncate it to its length before, or release it.";
      this.reject(append, this.failure ?? new LaytextError("INVALID_ARGUMENT", message));
      return 0;
    }
    const inputs = rest.inputs.slice(0, room);
    const later = rest.inputs.length - inputs.length;
    plan.spans.push({ ...rest, inputs, predictions: Math.max(0, rest.predictions - later) });
    plan.appends.push(append);
    return inputs.length;
  }

  private advance(append: Append, span: Span, result: SpanResult): void {
    if (!result) {
      const message = `The context's ${this.contextSize} positions are all in use. Raise its size, or run fewer calls at once.`;
      this.reject(append, new LaytextError("CONTEXT_OVERFLOW", message));
      return;
    }
    const { rest } = append;
    const start = span.start + span.inputs.length;
    const inputs = rest.inputs.slice(span.inputs.length);
    this.held[span.sequence] = start;
    append.parts.push(result);
    append.rest = { ...rest, start, inputs, predictions: rest.predictions - span.predictions };
    if (inputs.length > 0) return;
    this.queue.delete(append);
    if (append.signal?.aborted) append.reject(append.signal.reason);
    else append.resolve(joined(append.parts));
  }

  private reject(append: Append, error: unknown): void {
    this.queue.delete(append);
    append.reject(error);
  }
}

function sequencesOf(operation: Edit | Append): number[] {
  if (operation.kind === "append") return [operation.rest.sequence];
  return operation.kind === "fork" ? [operation.sequence, operation.source] : [operation.sequence];
}

function joined(parts: readonly Appended[]): Appended {
  const states = new Float32Array(parts.reduce((size, part) => size + part.states.length, 0));
  let offset = 0;
  for (const part of parts) {
    states.set(part.states, offset);
    offset += part.states.length;
  }
  return { predictions: parts.flatMap((part) => part.predictions), states };
}
