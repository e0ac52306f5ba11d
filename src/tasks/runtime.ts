import { allEnded } from "../abort.ts";
import type { Phrase } from "../document/layout.ts";
import type { Document } from "../document/types.ts";
import type { Backend, Engine } from "../llm/types.ts";
import type { Adapter } from "../models/adapter.ts";
import type { Format } from "../prompt/format.ts";
import { Spans } from "../prompt/spans.ts";
import { Branch } from "./decoding/branch.ts";
import type { Finding, Table } from "./decoding/finding.ts";
import type { Job } from "./decoding/job.ts";
import { Passages } from "./passages.ts";
import { readerOf } from "./questioner.ts";
import type { Reader, ReaderOptions, Runner } from "./reader.ts";

/** A running engine, with the way its model is spoken to. */
export class Runtime implements Runner {
  readonly #passages: Passages;
  readonly engine: Engine;
  readonly format: Format;
  readonly adapter: Adapter | undefined;

  constructor(engine: Engine, format: Format, adapter: Adapter | undefined) {
    this.engine = engine;
    this.format = format;
    this.adapter = adapter;
    this.#passages = new Passages(engine, adapter);
  }

  get backend(): Backend {
    return this.engine.backend;
  }

  get alive(): boolean {
    return this.engine.alive;
  }

  reader(document: Document, options: ReaderOptions): Promise<Reader> {
    return readerOf(this, document, options);
  }

  async dispose(): Promise<void> {
    await Promise.all([this.engine.dispose(), this.format.dispose?.()]);
  }

  /** Reads the phrases once, and decodes the jobs as branches in shared batches. */
  async run(
    phrases: readonly Phrase[],
    jobs: readonly Job[],
    { signal, sheets }: Partial<Pick<ReaderOptions, "signal" | "sheets">>,
    onResult: (index: number, result: Finding | Table) => void,
  ): Promise<void> {
    const passage = await this.format.passage(phrases, sheets);
    const spans = new Spans(passage, this.engine);
    const stateWidth = this.adapter?.pointer ? this.engine.width : 0;
    for (const group of this.#groups(jobs, this.engine.contextSize - passage.positions.length)) {
      const demand = { positions: group.reduce((sum, index) => sum + jobs[index]!.room, 0), sequences: group.length };
      await this.#passages.use(passage, demand, signal, ({ sequence, pointer }) =>
        allEnded(
          group.map(async (index) => {
            const [job, fork] = [jobs[index]!, sequence.fork()];
            try {
              const branch = new Branch(fork, { room: job.room, score: job.score, stateWidth, signal });
              onResult(index, await job.run(branch, spans, pointer));
            } finally {
              fork.release();
            }
          }),
        ),
      );
    }
  }

  /** The jobs' indices, in groups that fit beside their passage. */
  #groups(jobs: readonly Job[], room: number): number[][] {
    const groups: number[][] = [];
    let left = -1;
    for (const [index, job] of jobs.entries()) {
      if (job.room > left || groups.at(-1)!.length === this.engine.maxSequences - 1) {
        groups.push([]);
        left = room;
      }
      groups.at(-1)!.push(index);
      left -= job.room;
    }
    return groups;
  }
}
