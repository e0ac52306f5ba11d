import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { LabelledDocument } from "../../src/eval/dataset.ts";
import { Random } from "../../src/training/random.ts";
import { alternate, Contender } from "./contender.ts";
import type { Command, Limits } from "./program.ts";
import type { Reply, Request, Setup } from "./protocol.ts";
import type { Round } from "./results.ts";

export type Settings = Setup &
  Limits &
  Readonly<{ data: string; documents: number; seed: number; python: string; llamaBench: string; smoke: boolean }>;

export type Case = Readonly<{ request: Request; score(reply: Reply): number }>;

export const US = "laytext";

const node =
  (peer: string) =>
  ({ threads, model }: Settings): Command => [
    process.execPath,
    fileURLToPath(new URL("host.js", import.meta.url)),
    peer,
    JSON.stringify({ threads, model }),
  ];
const python =
  (script: string) =>
  ({ python, threads }: Settings): Command => [python, script, String(threads)];

const COMMANDS = {
  [US]: node("laytext"),
  "node-llama-cpp": node("llama"),
  "node-llama-cpp, 10 sequences": node("llama-batched"),
  "tesseract.js": node("tesseract"),
  "tesseract.js + node-llama-cpp": node("tesseract-llama"),
  RapidOCR: python("bench/ocr-rapidocr.py"),
  "SmolVLM-256M": python("bench/speed/peers/smolvlm.py"),
};

export type Name = keyof typeof COMMANDS;

/** What one row runs with. Its draws and its processes are its own, so no row depends on the rows before it. */
export class Bench {
  readonly random: Random;
  /** For the files that the row makes. */
  readonly folder = mkdtempSync(join(tmpdir(), "laytext-bench-"));
  readonly #contenders: Contender[] = [];
  readonly settings: Settings;

  constructor(settings: Settings) {
    this.settings = settings;
    this.random = new Random(settings.seed);
  }

  /** Different documents, so that nothing is read twice. A smoke run takes the shortest. */
  draw<T extends Pick<LabelledDocument, "pages">>(pool: readonly T[]): T[] {
    const { documents, smoke } = this.settings;
    const size = ({ pages }: T) => pages.flatMap((page) => page.segments.map(({ text }) => text)).join().length;
    return (smoke ? pool.toSorted((a, b) => size(a) - size(b)) : this.random.shuffled(pool)).slice(0, documents);
  }

  /** Starts a contender, and loads its models with an untimed request. If that fails, so does each later one. */
  async start(name: Name, warmUp?: Request): Promise<Contender> {
    const contender = new Contender(COMMANDS[name](this.settings), this.settings, name === US);
    this.#contenders.push(contender);
    if (warmUp) await contender.measure(warmUp);
    return contender;
  }

  /** Gives each case to us and to the peers. */
  async *race(peers: readonly Name[], warmUp: Request, cases: readonly Case[]): AsyncGenerator<Round> {
    const started: [Name, Contender][] = [];
    for (const name of [US, ...peers] as const) started.push([name, await this.start(name, warmUp)]);
    for (const [index, { request, score }] of cases.entries()) {
      const sides = started.map(([name, contender]) => [name, () => contender.measure(request, score)] as const);
      yield await alternate(index, Object.fromEntries(sides));
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#contenders.map((contender) => contender.close()));
    rmSync(this.folder, { recursive: true });
  }
}
