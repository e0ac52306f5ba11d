import { tokenizeWords } from "../../prompt/format.js";
import { chanceOf } from "./branch.js";
import { copyValue, MAX_GUESS, MAX_VALUE_TOKENS } from "./copy.js";
import { absent, copied } from "./finding.js";
import { Lines } from "./lines.js";
import { LINE_APART } from "./locate.js";
/** Past this many positions a table goes on from its last row, so that its length costs no memory. */
const REMEMBERED = 640;
/** Odds in favour of a drafted row: that the table goes on at all, and then of its words. */
const ODDS = { sure: { row: 20, words: 2000 }, likely: { row: 1, words: 20 } };
/** Log odds against one printed word being two cells of a row, where the same word stands in another place too. */
const USED_IN_ROW = -4;
/** The positions that a table with these cues needs beyond its prompt. */
export const tableRoom = (cues) => REMEMBERED + 2 * MAX_VALUE_TOKENS + 2 * cues.reduce((sum, cue) => sum + cue.length + 8, 0);
const oddsOf = (draft) => (draft?.isSure ? ODDS.sure : ODDS.likely);
const keyOf = (span) => `${span.word} ${span.from}`;
/** A value never goes on backwards into an earlier row's cell. Gives how many of its words come before such a jump. */
function lengthBeforeReturn(found, taken) {
    const jump = found.findIndex((span, nth) => nth > 0 && span.word < found[nth - 1].word && taken.has(keyOf(span)));
    return jump < 0 ? found.length : jump;
}
/**
 * Reads one table. Each row suggests the next by its layout. The model checks that draft in one batch, and it settles
 * the model's close calls, so that look-alike rows are neither skipped nor mixed.
 */
export class TableReader {
    #lines;
    /** For each column, where its earlier cells lie. */
    #taken;
    /** Where the latest cell ends. */
    #last;
    tools;
    cues;
    constructor(tools, cues) {
        this.tools = tools;
        this.cues = cues;
        this.#lines = new Lines(tools.spans.passage);
        this.#taken = cues.map(() => new Set());
    }
    /** Reads rows until the model has no more, or until it gives one of which nothing is new. */
    async read(prompt) {
        const { branch, format } = this.tools;
        const rows = [];
        let probability = 1;
        for (let draft;; draft = await this.#draftAfter(rows.at(-1))) {
            const step = await branch.next(() => draft && [format.marks.row, ...this.#from(draft, 0)]);
            const more = chanceOf(step, [format.marks.row]) * oddsOf(draft).row;
            const done = chanceOf(step, format.marks.absent);
            const sureness = Math.max(more, done) / Math.max(1, more + done);
            if (more <= done)
                return { rows, probability: probability * sureness };
            const { cells, tokens, isNew } = await this.#row(draft);
            if (!isNew)
                return { rows, probability: probability * sureness * done };
            rows.push(cells);
            probability *= sureness;
            if (branch.length > prompt.length + REMEMBERED) {
                branch.clear();
                branch.write([...prompt, ...tokens]);
            }
        }
    }
    async #draftAfter(row) {
        const likely = this.#lines.after(row);
        if (!likely)
            return undefined;
        const spell = async (words) => (await tokenizeWords(this.tools.format.tokenizer, words)).flat();
        return { ...likely, tokens: await Promise.all(likely.cells.map((cell) => cell && spell(cell.words))) };
    }
    #closing(tokens) {
        const { marks, emptyCell } = this.tools.format;
        return tokens.length > 0 ? marks.end.slice(0, 1) : emptyCell;
    }
    /** A row's tokens from this column's cue on, as far as the draft goes. */
    #from(draft, column) {
        const drafted = draft.tokens[column];
        return [...(this.cues[column] ?? []), ...(drafted ? [...drafted, ...this.#following(draft, column)] : [])];
    }
    /** What follows a drafted cell's own tokens. */
    #following(draft, column) {
        return [...this.#closing(draft.tokens[column]), ...this.#from(draft, column + 1)];
    }
    /** The phrase after the one that `span` lies in. It is only a guess to check in the same batch, and sways nothing. */
    #guessAfter(span) {
        const { words } = this.tools.spans.passage;
        const later = words.slice(span.word).filter(({ phrase }) => phrase !== words[span.word].phrase);
        const tokens = later.filter(({ phrase }) => phrase === later[0].phrase).flatMap((word) => word.tokens);
        return { tokens: tokens.slice(0, MAX_GUESS), following: this.#closing(tokens), odds: 1 };
    }
    async #row(suggested) {
        const { branch, spans, locator, format } = this.tools;
        const [cells, tokens] = [[], [format.marks.row]];
        let [draft, line, isNew] = [suggested, undefined, false];
        const inRow = new Set();
        branch.write(tokens);
        for (const [column, cue] of this.cues.entries()) {
            branch.write(cue);
            const drafted = draft?.tokens[column];
            const expected = drafted
                ? { tokens: drafted, following: this.#following(draft, column), odds: oddsOf(draft).words }
                : this.#last && this.#guessAfter(this.#last);
            const { words, probability } = await copyValue(branch, spans, format, { expected });
            const written = words.flatMap((word) => word.tokens);
            branch.write(this.#closing(written));
            tokens.push(...cue, ...written, ...this.#closing(written));
            if (words.length === 0) {
                cells.push(absent(probability));
                continue;
            }
            const isAsDrafted = drafted?.length && drafted.every((token, at) => (written[at] ?? token) === token);
            const wanted = isAsDrafted ? draft.cells[column].line : line;
            const lineOf = (span) => this.#lines.indexOf(spans.wordOf(span).phrase);
            const near = (span) => wanted === undefined
                ? 0
                : ((isAsDrafted ? 4 : 1) * LINE_APART * Math.abs(lineOf(span) - wanted)) / words.length;
            const taken = this.#taken[column];
            const own = words.slice(0, lengthBeforeReturn(locator.value(words, near), taken));
            const fresh = locator.value(own, (span) => taken.has(keyOf(span)) ? -Infinity : near(span) + (inRow.has(keyOf(span)) ? USED_IN_ROW : 0));
            // A value that is printed once may belong to several rows, such as the date above a day's transactions.
            const found = fresh ?? locator.value(own, near);
            for (const span of found)
                for (const keys of [taken, inRow])
                    keys.add(keyOf(span));
            this.#last = found.at(-1);
            if (fresh) {
                if (drafted?.length && lineOf(fresh[0]) !== draft.cells[column].line)
                    draft = undefined;
                [line, isNew] = [line ?? lineOf(fresh[0]), true];
            }
            cells.push(copied(spans, found, probability));
        }
        return { cells, tokens, isNew };
    }
}
