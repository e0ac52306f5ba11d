import { join, resolve } from "node:path";
import pLimit from "p-limit";
import type { Phrase } from "../document/layout.ts";
import { LaytextError } from "../errors.ts";
import { defaultThreads, WorkerProcess } from "../ocr/worker/process.ts";
import type { Sheets } from "../prompt/format.ts";
import { type EncoderSettings, NETWORK_FILE, readSettings } from "./folder.ts";
import { type PageWord, Processor, type Token, type Window } from "./processor.ts";

/** One page, ready for the network. */
export type EncodedPage = Readonly<{ words: readonly PageWord[]; tokens: readonly Token[]; picture: Uint8Array }>;

/** An output's rows for one window: one for each of its tokens, then one for each patch of the picture. */
export type WindowRows = Window & Readonly<{ rows: readonly Float32Array[] }>;

type OutputName = "logits" | "states" | "embeddings";

/** A converted LayoutLMv3 or LayoutLMv2 on ONNX Runtime, in a process of its own that starts again when needed. */
export class Encoder {
  readonly #processor: Processor;
  readonly #inTurn = pLimit(1);
  #worker: WorkerProcess | undefined;
  readonly settings: EncoderSettings;
  private readonly network: string;
  private readonly threads: number;

  private constructor(settings: EncoderSettings, network: string, threads: number) {
    this.settings = settings;
    this.network = network;
    this.threads = threads;
    this.#processor = new Processor(settings);
  }

  static async open(folder: string, threads = defaultThreads()): Promise<Encoder> {
    const encoder = new Encoder(await readSettings(folder), resolve(join(folder, NETWORK_FILE)), threads);
    await encoder.#use(async () => {});
    return encoder;
  }

  /** The phrases must be those of this one page. */
  async prepare(page: number, phrases: readonly Phrase[], sheets: Sheets): Promise<EncodedPage> {
    const words = phrases.flatMap((phrase) => phrase.words.map((word) => ({ word, phrase })));
    const tokens = this.#processor.tokensOf(words, sheets.frameOf(page));
    return { words, tokens, picture: await sheets.pictureOf(page, this.settings.side) };
  }

  /** Runs a page's windows, one each time that the caller asks for the next. */
  async *run(
    page: EncodedPage,
    output: OutputName,
    signal?: AbortSignal,
    question?: string,
  ): AsyncGenerator<WindowRows> {
    for (const window of this.#processor.windowsOf(page.tokens, question)) {
      signal?.throwIfAborted();
      const { data, dims } = await this.#use((worker) => worker.run("encode", window.inputs, page.picture, output));
      const [length, width] = dims as [number, number];
      yield { ...window, rows: Array.from({ length }, (_, row) => data.subarray(row * width, (row + 1) * width)) };
    }
  }

  /** Each token's row from the window in which it is furthest from an edge, and the picture's rows from the first. */
  async rowsOf(page: EncodedPage, output: OutputName, signal?: AbortSignal) {
    const [tokens, patches]: [Float32Array[], Float32Array[]] = [[], []];
    for await (const { rows, offset, first, count } of this.run(page, output, signal)) {
      if (first === 0) patches.push(...rows.slice(-this.settings.patches));
      const from = (tokens.length - first) >> 1;
      tokens.splice(first + from, Infinity, ...rows.slice(offset + from, offset + count));
    }
    return { tokens, patches };
  }

  async dispose(): Promise<void> {
    await this.#inTurn(() => this.#worker?.stop(new Error("it was disposed")));
  }

  #use<T>(job: (worker: WorkerProcess) => Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      try {
        if (!this.#worker?.alive) {
          this.#worker = new WorkerProcess();
          await this.#worker.run("openEncoder", this.network, this.threads);
        }
        return await job(this.#worker);
      } catch (cause) {
        this.#worker!.stop(cause as Error);
        if (cause instanceof LaytextError) throw cause;
        throw new LaytextError("ENGINE_FAILED", `The encoder failed: ${(cause as Error).message}`, { cause });
      }
    });
  }
}
