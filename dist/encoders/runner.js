import { LaytextError } from "../errors.js";
import { oneLine } from "../prompt/format.js";
import { asQuestion } from "../prompt/query.js";
import { formed } from "../tasks/decoding/finding.js";
import { replyOf } from "../tasks/grounding.js";
import { pagesOf } from "../tasks/questioner.js";
import { spanOf, surest } from "./heads/answers.js";
import { entitiesOf, kindsAsked, replyTo } from "./heads/entities.js";
import { softmax } from "./heads/scores.js";
const refusal = (message) => new LaytextError("INVALID_ARGUMENT", message);
const entities = async (encoder, queries, pages, signal) => {
    const { labels } = encoder.settings;
    const [kinds, labelled] = [queries.map((query) => kindsAsked(query, labels)), []];
    for await (const page of pages)
        labelled.push(entitiesOf(page, (await encoder.rowsOf(page, "logits", signal)).tokens, labels));
    return queries.map((query, index) => replyTo(query, kinds[index], labelled));
};
const answers = async (encoder, queries, pages, signal) => {
    if (queries.some((query) => query.kind !== "value" || query.history?.length)) {
        throw refusal("This model copies one span for each question. It takes no list, choice or history.");
    }
    const found = queries.map(() => []);
    for await (const page of pages) {
        for (const [index, { question }] of queries.entries()) {
            for await (const window of encoder.run(page, "logits", signal, asQuestion(oneLine(question)))) {
                found[index].push(spanOf(page, window));
            }
        }
    }
    return found.map(surest);
};
const classes = async (encoder, queries, pages, signal) => {
    const { labels } = encoder.settings;
    const choices = queries.map((query) => {
        const options = query.kind === "choice" ? query.options : [];
        const indices = options.map((option) => labels.findIndex((label) => label.toLowerCase() === option.toLowerCase()));
        if (indices.length > 0 && !indices.includes(-1))
            return { options, indices };
        throw refusal(`This model only classifies, among these labels: ${labels.join(", ")}.`);
    });
    const { value: page } = await pages[Symbol.asyncIterator]().next();
    const chances = softmax((await encoder.run(page, "logits", signal).next()).value.rows[0]);
    return choices.map(({ options, indices }) => {
        const own = indices.map((index) => chances[index]);
        return formed(options[own.indexOf(Math.max(...own))], undefined, Math.max(...own));
    });
};
const HEADS = { entities, answers, classes };
/** A fine-tuned LayoutLMv3 or LayoutLMv2, answering the queries that its head can. */
export class EncoderRunner {
    backend = "cpu";
    alive = true;
    encoder;
    constructor(encoder) {
        this.encoder = encoder;
    }
    async reader(document, options) {
        const { encoder } = this;
        const { sheets, signal, explain, coordinates, present } = options;
        const head = HEADS[encoder.settings.head];
        if (!head)
            throw refusal("This encoder has no head for a task. Convert a fine-tuned checkpoint.");
        if (coordinates || present)
            throw refusal("A LayoutLM model takes neither coordinates nor present.");
        async function* pages() {
            for await (const { number, phrases } of pagesOf(document, options))
                yield encoder.prepare(number, phrases, sheets);
        }
        return async (queries, onReply) => {
            const replies = (await head(encoder, queries, pages(), signal)).map((result) => replyOf(result, [], explain));
            for (const [index, reply] of replies.entries())
                onReply?.(index, reply);
            return replies;
        };
    }
    dispose() {
        return this.encoder.dispose();
    }
}
