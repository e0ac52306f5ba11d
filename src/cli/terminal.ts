import { type Failure, failureOf } from "../errors.ts";
import type { Progress } from "../progress.ts";

/** What a command passes on to the library, and a way to tell the user how it is going. */
export type Job = Readonly<{ signal: AbortSignal; onProgress(progress: Progress): void; note(text: string): void }>;

/** Characters that command a terminal, start a line or reorder the text around them. */
const CONTROLS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** One line of text that a terminal only shows. */
export const plain = (text: string): string =>
  text.replace(CONTROLS, (control) => (/\s/.test(control) ? " " : "\ufffd"));

/** JSON that is as safe as `plain` text, and parses to the same value. */
export function toJson(value: unknown, indent = 0): string {
  const escaped = (control: string) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const bigIntsAsText = (_: string, item: unknown) => (typeof item === "bigint" ? String(item) : item);
  return JSON.stringify(value, bigIntsAsText, indent).replace(CONTROLS, (c) => (c === "\n" ? c : escaped(c)));
}

let statusShown = false;

/** Removes the line of progress, so that other output starts on a clean line. */
export function clearStatus(): void {
  if (statusShown) process.stderr.write("\r\x1b[K");
  statusShown = false;
}

/** Writes text that is already safe to stdout, and waits until the reader has taken it. */
export function write(text: string): Promise<void> {
  clearStatus();
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

export const printLines = (lines: readonly string[]) => write(lines.map((line) => `${plain(line)}\n`).join(""));

/** Prints `value` as JSON if the user asked for that, and else its lines for people. */
export function printResult(value: unknown, json: boolean | undefined, lines: () => readonly string[]): Promise<void> {
  return json ? write(`${toJson(value, 2)}\n`) : printLines(lines());
}

function printNote(text: string): void {
  clearStatus();
  process.stderr.write(`${plain(text)}\n`);
}

export const printFailure = ({ code, message }: Failure, file?: string): void =>
  printNote(`${file ? `${file}: ` : ""}${code}: ${message}`);

export const printError = (error: unknown): void => printFailure(failureOf(error));

export function startJob(signal: AbortSignal, quiet = false): Job {
  if (quiet) return { signal, onProgress: () => {}, note: () => {} };
  process.once("exit", clearStatus);
  return { signal, onProgress: progressPrinter(), note: printNote };
}

/** A terminal gets one line that changes. A log gets a line every few seconds. */
function progressPrinter(): Job["onProgress"] {
  const live = process.stderr.isTTY && process.env.TERM !== "dumb";
  const interval = live ? 100 : 5000;
  let [current, printedAt] = ["", 0];
  return (progress) => {
    const { task, total, unit } = progress;
    if (task !== current) {
      [current, printedAt] = [task, performance.now()];
      if (unit === "bytes") printNote(total > 0 ? `${task} (${size(total)})` : task);
    }
    if (performance.now() - printedAt < interval) return;
    printedAt = performance.now();
    (live ? showStatus : printNote)(describe(progress));
  };
}

function showStatus(text: string): void {
  process.stderr.write(`\r${plain(text).slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  statusShown = true;
}

function describe({ task, done, total, unit }: Progress): string {
  return unit === "bytes" ? `${size(done)} of ${size(total)}` : `[${done}/${total}] ${task}`;
}

const size = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
