import { type ChildProcess, fork } from "node:child_process";
import type { Socket } from "node:net";
import { extname } from "node:path";
import { type ErrorCode, LaytextError } from "../errors.ts";
import { LOG_BREAK } from "./protocol.ts";
import type { Methods } from "./worker.ts";

/** What it means if the process ends during a call. llama.cpp's reason follows the summary. */
export type Blame = Readonly<{ code: ErrorCode; summary: string }>;
type Call = Readonly<{ blame: Blame; resolve(result: unknown): void; reject(error: unknown): void }>;

const WORKER = new URL(`./worker${extname(import.meta.url)}`, import.meta.url);
const STOPPED: Blame = { code: "ENGINE_FAILED", summary: "The engine stopped, and the model must be loaded again" };
const LOG_CHARACTERS = 16_384;
const COMPLAINT = /error|failed|assert|invalid|what\(\)/i;

export const disposedError = () => new LaytextError("DISPOSED", "The model has been disposed. Load it again.");

/** llama.cpp in a process of its own, since a failed assertion there ends the process. */
export class EngineProcess {
  private readonly child: ChildProcess;
  private readonly calls: Call[] = [];
  private readonly closed: Promise<void>;
  private lastCall: Promise<unknown> = Promise.resolve();
  private log = "";
  /** Why the process ended, once it has. */
  private reason: string | undefined;
  private disposal: Promise<void> | undefined;

  constructor(environment: NodeJS.ProcessEnv = {}) {
    this.child = fork(WORKER, {
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      // In a process group of its own, it does not get the terminal's Ctrl-C.
      detached: true,
      // ggml would otherwise start a debugger when it aborts.
      env: { ...process.env, ...environment, GGML_NO_BACKTRACE: "1" },
    });
    this.child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.log = (this.log + text).slice(-LOG_CHARACTERS);
    });
    this.child.on("message", ({ result }: { result: unknown }) => this.answer(result));
    this.closed = new Promise<string>((resolve) => {
      this.child.on("error", (error) => resolve(error.message));
      this.child.on("close", (code, signal) => resolve(`its process ended with ${signal ?? `code ${code}`}`));
    }).then((ending) => this.fail(ending));
  }

  get alive(): boolean {
    return this.reason === undefined && !this.disposal;
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  async call<Name extends keyof Methods>(
    method: Name,
    values: Parameters<Methods[Name]>,
    blame = STOPPED,
  ): Promise<ReturnType<Methods[Name]>> {
    if (this.disposal) throw disposedError();
    if (this.reason !== undefined) throw this.failure(blame);
    // A write fails only if the process has ended, which `closed` reports with its cause.
    this.child.send?.([method, values], () => {});
    const result = new Promise((resolve, reject) => this.calls.push({ blame, resolve, reject }));
    this.lastCall = result.catch(() => {});
    this.holdHost(true);
    return (await result) as ReturnType<Methods[Name]>;
  }

  /** Ends the process at once. Calls in flight fail. */
  async kill(): Promise<void> {
    this.holdHost(true);
    this.child.kill("SIGKILL");
    await this.closed;
  }

  dispose(): Promise<void> {
    this.disposal ??= this.lastCall.then(() => this.kill());
    return this.disposal;
  }

  private answer(result: unknown): void {
    this.calls.shift()?.resolve(result);
    if (this.calls.length === 0 && !this.child.killed) this.holdHost(false);
  }

  /** Only work in progress keeps the host's event loop alive. */
  private holdHost(hold: boolean): void {
    for (const handle of [this.child, this.child.channel, this.child.stderr as Socket | null]) {
      handle?.[hold ? "ref" : "unref"]();
    }
  }

  private fail(ending: string): void {
    const log = this.log.slice(this.log.lastIndexOf(LOG_BREAK) + 1);
    const complaints = log.split("\n").filter((line) => COMPLAINT.test(line) && !line.includes(" - kv "));
    const lines = complaints.slice(-4).map((line) => line.replace(/^\w+: /, "").trim());
    this.reason = lines.join("; ") || ending;
    for (const { blame, reject } of this.calls.splice(0)) reject(this.failure(blame));
  }

  private failure({ code, summary }: Blame): LaytextError {
    return new LaytextError(code, `${summary}: ${this.reason}`);
  }
}
