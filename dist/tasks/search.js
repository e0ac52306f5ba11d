import { setImmediate as nextTurn } from "node:timers/promises";
import { jobOf } from "./decoding/job.js";
import { Ranking } from "./ranking.js";
/** A value is looked for in this many windows at first, and in twice as many each time it is not found. */
const FIRST_WAVE = 3;
/** The probability at which a value ends the search. */
const FOUND = 0.5;
/** What it takes in the later waves, whose many windows give many chances for a near miss. */
const FOUND_LATE = 0.9;
function questionOf(query) {
    const earlier = query.kind === "value" ? (query.history ?? []).slice(-1) : [];
    return [...earlier.map((turn) => `${turn.question} ${turn.answer ?? ""}`), query.question].join(" ");
}
/** The search for one query's reply: which windows it goes to, and what they gave. */
class Search {
    results = new Map();
    #asked = 0;
    isTable;
    order;
    constructor(isTable, order) {
        this.isTable = isTable;
        this.order = order;
    }
    /** The windows to ask next; none once the reply stands. A table may go on in any window, so it goes to all. */
    nextWave() {
        if (this.isSettled)
            return [];
        const wave = this.order.slice(this.#asked, this.isTable ? undefined : 2 * this.#asked + FIRST_WAVE);
        this.#asked += wave.length;
        return wave;
    }
    get isSettled() {
        if (this.#asked === 0 || this.results.size < this.#asked)
            return false;
        if (this.#asked === this.order.length)
            return true;
        const { text, probability } = this.#best();
        return text !== null && probability >= FOUND;
    }
    get reply() {
        return this.isTable ? joinTables(this.order.map((window) => this.results.get(window))) : this.#best();
    }
    #best() {
        const findings = this.order.slice(0, this.#asked).map((window) => this.results.get(window));
        const values = findings.filter(({ text, probability }, rank) => text !== null && (rank < FIRST_WAVE || probability >= FOUND_LATE));
        // A later window must be clearly surer to win over one that has more to do with the question.
        if (values.length > 0)
            return values.reduce((a, b) => (b.probability > a.probability + 0.1 ? b : a));
        const doubts = findings.map(({ text, probability }) => (text === null ? probability : 1 - probability));
        return { ...findings[0], probability: Math.min(...doubts) };
    }
}
/** Joins the tables of consecutive windows. Of a row that two of them read, the fuller reading is kept. */
export function joinTables(tables) {
    const rows = [];
    const wordsOf = (row) => row.flatMap((cell) => cell.cited.map(({ whole }) => whole));
    let first = 0;
    for (const table of tables) {
        const earlier = rows.slice(first).map((row) => new Set(wordsOf(row)));
        const offset = first;
        first = rows.length;
        for (const row of table.rows) {
            const words = wordsOf(row);
            const shares = (other) => 2 * words.filter((word) => other.has(word)).length > Math.min(words.length, other.size);
            const twin = earlier.findIndex(shares);
            if (twin < 0)
                rows.push(row);
            else if (words.length > earlier[twin].size)
                rows[offset + twin] = row;
        }
    }
    return { rows, probability: Math.min(...tables.map((table) => table.probability)) };
}
/** Puts queries to the windows of one document, reading each window only if some query still needs it. */
export async function search(runtime, windows, queries, options, onReply) {
    const jobs = await Promise.all(queries.map((query) => jobOf(query, runtime.format, options)));
    const ranking = new Ranking();
    for (const window of windows.length > 1 ? windows : []) {
        ranking.add(window);
        await nextTurn();
    }
    const searches = queries.map((query) => {
        const inOrder = query.kind === "rows" || windows.length === 1;
        return new Search(query.kind === "rows", inOrder ? [...windows.keys()] : ranking.order(questionOf(query)));
    });
    for (let waves = searches.map((one) => one.nextWave()); waves.some((wave) => wave.length > 0);) {
        for (const window of [...new Set(waves.flat())].sort((a, b) => a - b)) {
            const asking = [...waves.keys()].filter((index) => waves[index].includes(window));
            const due = asking.map((index) => jobs[index]);
            await runtime.run(windows[window], due, options, (nth, result) => {
                const [index, one] = [asking[nth], searches[asking[nth]]];
                one.results.set(window, result);
                if (one.isSettled)
                    onReply(index, one.reply);
            });
        }
        waves = searches.map((one) => one.nextWave());
    }
}
