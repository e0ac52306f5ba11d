import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { type Watched, watch } from "./memory.ts";

export type Command = readonly [file: string, ...args: string[]];
export type Limits = Readonly<{ threads: number; limit: number }>;

/** A child process that is spoken to in lines. */
export class Program {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string>;
  readonly #closed: Promise<number | null>;
  #log = "";
  #fault: string | undefined;
  private readonly limits: Limits;

  constructor([file, ...args]: Command, limits: Limits) {
    this.limits = limits;
    const threads = String(limits.threads);
    // A loader in NODE_OPTIONS would add to the start-up and the memory of every Node process.
    const env = { ...process.env, NODE_OPTIONS: "", OMP_NUM_THREADS: threads, MKL_NUM_THREADS: threads };
    this.#child = spawn(file, args, { env });
    this.#child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#log = (this.#log + text).slice(-4096);
    });
    this.#child.on("error", (error) => {
      this.#fault = error.message;
    });
    // A write fails only if the process has ended, which the next read reports with its cause.
    this.#child.stdin.on("error", () => {});
    this.#closed = new Promise((resolve) => this.#child.on("close", resolve));
    this.#lines = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
  }

  /** Sends one line and waits for one. */
  exchange(line: string): Promise<Watched<string>> {
    return this.#watch(async () => {
      this.#child.stdin.write(`${line}\n`);
      const { done, value } = await this.#lines.next();
      if (done) throw await this.#failure();
      return value;
    });
  }

  /** Waits for the end, and gives all that was printed. */
  output(): Promise<Watched<string>> {
    return this.#watch(async () => {
      let text = "";
      for await (const line of { [Symbol.asyncIterator]: () => this.#lines }) text += `${line}\n`;
      if ((await this.#closed) !== 0) throw await this.#failure();
      return text;
    });
  }

  /** A contender ends with its input, and takes its children with it. */
  async close(): Promise<void> {
    this.#child.stdin.end();
    await this.#watch(() => this.#closed);
  }

  #watch<T>(work: () => Promise<T>): Promise<Watched<T>> {
    const timer = setTimeout(() => {
      this.#fault = `stopped after ${this.limits.limit} s`;
      this.#child.kill("SIGKILL");
    }, 1000 * this.limits.limit);
    return watch(this.#child.pid, work).finally(() => clearTimeout(timer));
  }

  async #failure(): Promise<Error> {
    const code = await this.#closed;
    return new Error(this.#fault ?? (this.#log.trim().split("\n").at(-1) || `it ended with ${code ?? "a signal"}`));
  }
}
