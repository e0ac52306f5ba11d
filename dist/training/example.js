import { centreX, centreY, containsCentre, enclose } from "../document/geometry.js";
import { align } from "../prompt/align.js";
import { oneLine, tokenizeWords, tokensOf } from "../prompt/format.js";
import { intoFrame } from "../prompt/frame.js";
import { spellBox } from "../prompt/interleaved.js";
import { bytesOf, Spans, toBytes } from "../prompt/spans.js";
/** Whose place a row must give. `trainer/losses.py` has the same numbers. */
const [OWN, LABEL, ANSWER] = [0, 1, 2];
/** The last rows of a question all learn where its label is, which shows the way from the words to the reply. */
const ROWS_THAT_FIND_THE_LABEL = 4;
/** Of the space and the three digits of each number in a written box. The last digit is mostly noise. */
const BOX_DIGIT_WEIGHTS = [0.1, 0.5, 0.2, 0.02];
/** Pages and their branches as the trainer takes them. A row is an index into `tokens`. */
export class Example {
    /** -1 stands for the next of `boxes`, or of an encoder's rows. */
    tokens = [];
    boxes = [];
    positions = [];
    /** A row sees the earlier rows whose branch is its own branch or its trunk. */
    branches = [];
    trunks = [];
    targets = [];
    /** A row, then the rows of the page that it may point to. */
    pointers = [];
    places = [];
    weights;
    /** `weights` scales the trainer's losses, by name. */
    constructor(weights) {
        this.weights = weights;
    }
}
/** Writes one page into an example, then each lesson as a branch. */
class PageWriter {
    #first;
    #spans;
    #branch;
    #position = 0;
    example;
    format;
    passage;
    layoutCot;
    constructor(example, format, passage, layoutCot) {
        this.example = example;
        this.format = format;
        this.passage = passage;
        this.layoutCot = layoutCot;
        this.#first = this.#branch = example.tokens.length;
        this.#spans = new Spans(passage, format.tokenizer);
        for (const position of passage.positions) {
            if (typeof position !== "number" && !(position instanceof Float32Array))
                example.boxes.push(position);
            this.#feed([typeof position === "number" ? position : -1]);
        }
        for (const word of passage.words) {
            const rows = this.#rowsOf(word);
            if (word.word === word.phrase.words[0])
                rows.push(rows[0] - 1);
            for (const row of rows)
                this.#place(row, OWN, word.phrase);
        }
    }
    /** Has up to `count` of the page's text rows predict the text that follows. No box predicts or is predicted. */
    readOn(count, random) {
        const { tokens, targets } = this.example;
        const rows = this.passage.words.flatMap((word) => this.#rowsOf(word)).filter((row) => tokens[row - 1] >= 0);
        for (const row of random.sample(rows, count))
            targets.push([row - 1, tokens[row], 1]);
    }
    /** False, and nothing is written, if a value is not on the page as the lesson spells it. */
    async teach(lesson, withBox) {
        const values = lesson.kind === "rows" ? lesson.reply.flat() : [lesson.reply];
        const found = new Map();
        for (const value of values)
            if (value && "text" in value)
                found.set(value, await this.#find(value));
        if ([...found.values()].some(({ alignments }) => alignments.length === 0))
            return false;
        const { marks } = this.format;
        [this.#branch, this.#position] = [this.example.tokens.length, this.passage.positions.length];
        this.#feed(await this.format.query(lesson));
        if (lesson.kind === "rows")
            await this.#table(lesson, found);
        else if (!lesson.reply)
            this.#expect(marks.absent[0]);
        else if ("formed" in lesson.reply)
            await this.#formed(lesson.reply, lesson.kind === "value");
        else
            await this.#value(lesson.reply, found.get(lesson.reply), withBox);
        return true;
    }
    async #value(value, found, withBox) {
        if (this.layoutCot)
            this.#seekLabel(value, found);
        this.#copy(found);
        const { boxCue, marks } = this.format;
        if (!withBox || !boxCue || found.alignments.length > 1)
            return;
        this.#feed([marks.end[0], ...boxCue]);
        await this.#box(found);
    }
    #seekLabel(value, found) {
        const label = value.label ? this.#wordsIn([value.label]) : [];
        // The row before the last points at the label; where none is printed, at the value itself.
        const cue = value.label ? label : value.boxes ? this.#wordsOf(found).slice(0, 1) : [];
        this.#point(this.#row - 1, cue.flatMap((word) => this.#rowsOf(word)));
        for (let back = 0; label[0] && back < ROWS_THAT_FIND_THE_LABEL; back++) {
            this.#place(this.#row - back, LABEL, label[0].phrase);
        }
    }
    async #box(found) {
        const { marks, tokenizer } = this.format;
        const words = this.#wordsOf(found);
        const frame = this.passage.frames.get(words[0].phrase.page);
        const digits = await tokensOf(tokenizer, spellBox(intoFrame(enclose(words.map(({ word }) => word.upright)), frame)));
        let written = 0;
        for (const token of digits) {
            written += bytesOf(tokenizer, token).length;
            this.#say([token], BOX_DIGIT_WEIGHTS[(written - 1) % BOX_DIGIT_WEIGHTS.length]);
        }
        this.#expect(marks.end[0]);
    }
    async #table(lesson, found) {
        const { marks } = this.format;
        const cues = await Promise.all(lesson.columns.map((column) => this.format.cell(column)));
        for (const cells of lesson.reply) {
            this.#say([marks.row]);
            cells.forEach((cell, column) => {
                this.#feed(cues[column]);
                if (cell)
                    this.#copy(found.get(cell));
                else
                    this.#expect(marks.absent[0]);
                this.#feed([marks.end[0]]);
            });
            if (!lesson.boxed)
                continue;
            this.#feed(cues.at(-1));
            await this.#box(found.get(cells[0]));
            this.#feed([marks.end[0]]);
        }
        this.#expect(marks.absent[0]);
    }
    async #formed({ formed, support }, marked) {
        const { marks, tokenizer } = this.format;
        this.#point(this.#row, this.#wordsIn(support && this.layoutCot ? [support] : []).flatMap((word) => this.#rowsOf(word)));
        if (marked)
            this.#say([marks.formed]);
        this.#say(await tokensOf(tokenizer, ` ${oneLine(formed)}`));
        this.#expect(marks.end[0]);
    }
    #copy({ spellings, alignments }) {
        if (alignments.length === 1)
            this.#place(this.#row, ANSWER, this.#spans.wordOf(alignments[0].spans[0]).phrase);
        spellings.forEach((spelling, nth) => {
            const sources = alignments.map(({ spans }) => this.#spans.sources(spans[nth], spelling));
            spelling.forEach((token, index) => {
                // Later tokens only follow on; a word's first two are where it is chosen.
                if (index < 2)
                    this.#point(this.#row, sources.map((positions) => this.#first + positions[index]));
                this.#say([token]);
            });
        });
        this.#expect(this.format.marks.end[0]);
    }
    /** The equally good places of a value. */
    async #find({ text, boxes }) {
        const words = oneLine(text).split(" ");
        const allowed = boxes && new Set(this.#wordsIn(boxes));
        const all = align(this.#spans, words.map(toBytes), (span) => !allowed || allowed.has(this.#spans.wordOf(span)) ? 0 : -Infinity);
        const alignments = all.filter(({ score }) => score > all[0].score - 1);
        return { alignments, spellings: await tokenizeWords(this.format.tokenizer, words) };
    }
    #wordsOf({ alignments }) {
        return alignments[0].spans.map((span) => this.#spans.wordOf(span));
    }
    #wordsIn(boxes) {
        return this.passage.words.filter(({ word }) => boxes.some((box) => containsCentre(box, word.box) || containsCentre(word.box, box)));
    }
    #rowsOf({ start, tokens }) {
        return tokens.map((_, index) => this.#first + start + index);
    }
    get #row() {
        return this.example.tokens.length - 1;
    }
    #feed(tokens) {
        for (const token of tokens) {
            this.example.tokens.push(token);
            this.example.positions.push(this.#position++);
            this.example.branches.push(this.#branch);
            this.example.trunks.push(this.#first);
        }
    }
    #expect(token, weight = 1) {
        this.example.targets.push([this.#row, token, weight]);
    }
    #say(tokens, weight = 1) {
        for (const token of tokens) {
            this.#expect(token, weight);
            this.#feed([token]);
        }
    }
    #point(row, sources) {
        if (sources.length > 0)
            this.example.pointers.push([row, ...sources]);
    }
    #place(row, whose, phrase) {
        const box = intoFrame(phrase.upright, this.passage.frames.get(phrase.page));
        this.example.places.push([row, whose, centreX(box), centreY(box)]);
    }
}
/** Adds a page and its lessons to an example. Returns how many lessons were not on the page as they are spelled. */
export async function addPage(example, format, phrases, lessons, { random, boxShare, maxTokens, layoutCot = true, nextTokens }) {
    const writer = new PageWriter(example, format, await format.passage(phrases), layoutCot);
    if (nextTokens)
        writer.readOn(nextTokens, random);
    let dropped = 0;
    for (const [index, lesson] of lessons.entries()) {
        if (index > 0 && example.tokens.length >= maxTokens)
            break;
        if (!(await writer.teach(lesson, random.chance(boxShare))))
            dropped++;
    }
    return dropped;
}
