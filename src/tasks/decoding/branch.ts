import { LaytextError } from "../../errors.ts";
import type { Prediction, Sequence } from "../../llm/types.ts";

/** What the model expects next, and the hidden state that it expects it from; empty without an adapter. */
export type Step = Prediction & Readonly<{ state: Float32Array }>;

export type BranchOptions = Readonly<{
  /** The positions that it may add to its document's. */
  room: number;
  /** The width of hidden states, or 0 if the engine gives none. */
  stateWidth: number;
  score?: readonly number[];
  signal?: AbortSignal;
}>;

/** One query's tokens after a document. Guessed tokens are evaluated in the same batch, and kept if they come true. */
export class Branch {
  /** The hidden state one position before the first reply, from which the pointer finds the value's label. */
  cue: Float32Array | undefined;
  readonly #start: number;
  #unread: number[] = [];
  #step: Step | undefined;
  #guessed: { token: number; step: Step }[] = [];
  private readonly sequence: Sequence;
  private readonly options: BranchOptions;

  constructor(sequence: Sequence, options: BranchOptions) {
    this.sequence = sequence;
    this.options = options;
    this.#start = sequence.length;
  }

  /** The positions written so far. */
  get length(): number {
    return this.sequence.length - this.#guessed.length + this.#unread.length - this.#start;
  }

  write(tokens: readonly number[]): void {
    for (const token of tokens) {
      if (this.#guessed[0]?.token === token) {
        this.#step = this.#guessed.shift()!.step;
        continue;
      }
      this.sequence.truncate(this.sequence.length - this.#guessed.length);
      [this.#guessed, this.#step] = [[], undefined];
      this.#unread.push(token);
    }
  }

  /** Forgets everything, as if just forked. */
  clear(): void {
    this.sequence.truncate(this.#start);
    [this.#unread, this.#guessed, this.#step] = [[], [], undefined];
  }

  /** The prediction after what has been written. `guess` is asked only if the model must run. */
  async next(guess?: () => readonly number[] | undefined): Promise<Step> {
    if (this.#step) return this.#step;
    const { room, stateWidth, score, signal } = this.options;
    if (this.length > room) {
      throw new LaytextError(
        "CONTEXT_OVERFLOW",
        `A reply outgrew its ${room} positions. Ask for fewer columns at once.`,
      );
    }
    const [known, guessed] = [this.#unread, guess?.()?.slice(0, room - this.length) ?? []];
    this.#unread = [];
    const options = { predictions: guessed.length + 1, states: stateWidth > 0, score, signal };
    const { predictions, states } = await this.sequence.append([...known, ...guessed], options);
    const stateAt = (row: number): Float32Array => states.subarray(row * stateWidth, (row + 1) * stateWidth);
    const steps = predictions.map((prediction, index) => ({ ...prediction, state: stateAt(known.length - 1 + index) }));
    this.cue ??= stateAt(known.length - 2);
    this.#guessed = guessed.map((token, index) => ({ token, step: steps[index + 1]! }));
    this.#step = steps[0]!;
    return this.#step;
  }
}

/** The probability that the next token is one of `tokens`, as far as they are among the likeliest. */
export function chanceOf(step: Prediction, tokens: readonly number[]): number {
  const add = (sum: number, token: number, rank: number): number =>
    tokens.includes(token) ? sum + Math.exp(step.logProbabilities[rank]!) : sum;
  return Math.min(1, step.tokens.reduce(add, 0));
}
