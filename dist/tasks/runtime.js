import { allEnded } from "../abort.js";
import { Spans } from "../prompt/spans.js";
import { Branch } from "./decoding/branch.js";
import { Passages } from "./passages.js";
import { readerOf } from "./questioner.js";
/** A running engine, with the way its model is spoken to. */
export class Runtime {
    #passages;
    engine;
    format;
    adapter;
    constructor(engine, format, adapter) {
        this.engine = engine;
        this.format = format;
        this.adapter = adapter;
        this.#passages = new Passages(engine, adapter);
    }
    get backend() {
        return this.engine.backend;
    }
    get alive() {
        return this.engine.alive;
    }
    reader(document, options) {
        return readerOf(this, document, options);
    }
    async dispose() {
        await Promise.all([this.engine.dispose(), this.format.dispose?.()]);
    }
    /** Reads the phrases once, and decodes the jobs as branches in shared batches. */
    async run(phrases, jobs, { signal, sheets }, onResult) {
        const passage = await this.format.passage(phrases, sheets);
        const spans = new Spans(passage, this.engine);
        const stateWidth = this.adapter?.pointer ? this.engine.width : 0;
        for (const group of this.#groups(jobs, this.engine.contextSize - passage.positions.length)) {
            const demand = { positions: group.reduce((sum, index) => sum + jobs[index].room, 0), sequences: group.length };
            await this.#passages.use(passage, demand, signal, ({ sequence, pointer }) => allEnded(group.map(async (index) => {
                const [job, fork] = [jobs[index], sequence.fork()];
                try {
                    const branch = new Branch(fork, { room: job.room, score: job.score, stateWidth, signal });
                    onResult(index, await job.run(branch, spans, pointer));
                }
                finally {
                    fork.release();
                }
            })));
        }
    }
    /** The jobs' indices, in groups that fit beside their passage. */
    #groups(jobs, room) {
        const groups = [];
        let left = -1;
        for (const [index, job] of jobs.entries()) {
            if (job.room > left || groups.at(-1).length === this.engine.maxSequences - 1) {
                groups.push([]);
                left = room;
            }
            groups.at(-1).push(index);
            left -= job.room;
        }
        return groups;
    }
}
