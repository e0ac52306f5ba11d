import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { layOutPage } from "../document/layout.js";
import { addPage, Example } from "./example.js";
import { Random } from "./random.js";
/** Short pages share an example, since a matrix product over few rows is slow. */
const MIN_TOKENS = 200;
async function drawExample(source, format, random, maxTokens = 900) {
    const { boxShare = 0, layoutCot, nextTokens } = source;
    const options = { random, boxShare, layoutCot, nextTokens, maxTokens };
    const example = new Example(source.weights);
    while (example.tokens.length < MIN_TOKENS) {
        const { page, lessons, phrases: inOrder = layOutPage(page, 1) } = source.draw(random);
        const phrases = random.chance(source.shuffled) ? random.shuffled(inOrder) : inOrder;
        await addPage(example, format, phrases, random.shuffled(lessons), options);
        // The trainer takes an example without answers for a warm-up.
        if ((lessons.length > 0 || nextTokens) && example.targets.length === 0)
            return drawExample(source, format, random, maxTokens);
    }
    return example;
}
/** An endless supply of examples, each from the source that is furthest behind its share. */
async function* examplesOf({ sources, maxTokens }, format, random) {
    const spent = new Map(sources.map((source) => [source, 0]));
    const behind = (source) => spent.get(source) / source.share;
    for (;;) {
        const source = sources.reduce((a, b) => (behind(b) < behind(a) ? b : a));
        const example = await drawExample(source, format, random, maxTokens);
        spent.set(source, spent.get(source) + example.tokens.length);
        yield example;
    }
}
async function* stepsOf(stage, format, random) {
    const { steps, tokensPerStep, processes = 1, check } = stage;
    const examples = examplesOf(stage, format, random);
    let rounds = [];
    for (let step = 0; step < steps; step++) {
        const sequences = [];
        while (sequences.reduce((sum, { tokens }) => sum + tokens.length, 0) < tokensPerStep) {
            if (rounds.length === 0)
                rounds = await drawRounds(examples, processes, random);
            sequences.push(...rounds.pop());
        }
        yield { rate: stage.rate((step + 0.5) / steps), check, sequences };
    }
}
/** Groups of one example for each process, about equally long, so that no process waits for another. */
async function drawRounds(examples, processes, random) {
    const pool = [];
    while (pool.length < (processes > 1 ? 16 * processes : 1))
        pool.push((await examples.next()).value);
    pool.sort((a, b) => a.tokens.length - b.tokens.length);
    return random.shuffled(Array.from({ length: pool.length / processes }, () => pool.splice(0, processes)));
}
const rounded = (_, value) => typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(5)) : value;
/** Writes what `trainer/train.py` takes: a line of settings, then one line for each gradient step. */
export async function pack({ stages, ...settings }, format, path) {
    async function* lines() {
        yield `${JSON.stringify({ ...settings, boxToken: format.marks.end[0] })}\n`;
        for (const [index, stage] of stages.entries()) {
            // A seed of its own keeps each stage the same when later ones are added or changed.
            const random = new Random(stage.check ? 0 : settings.seed * 1000 + index);
            for await (const step of stepsOf(stage, format, random))
                yield `${JSON.stringify(step, rounded)}\n`;
        }
    }
    await pipeline(lines, createWriteStream(path));
}
/** Draws every sample once, in random order, before it draws any again. */
export function cycle(samples) {
    let queue = [];
    return (random) => {
        if (queue.length === 0)
            queue = random.shuffled(samples);
        return queue.pop();
    };
}
