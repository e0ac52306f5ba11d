import koffi from "koffi";
import { Cache } from "./cache.js";
import { GraphHook } from "./graph-hook.js";
import { llama } from "./native.js";
import { PartialLora } from "./partial-lora.js";
import { predict } from "./prediction.js";
const DECODE = 1;
const NO_ROOM = 1;
const isEmbedding = (input) => typeof input !== "number";
const firstOutput = (span) => span.inputs.length - span.predictions;
/** Runs batches of tokens and embeddings through a model. */
export class Evaluator {
    lora;
    hook;
    cache;
    width;
    vocabularySize;
    settings;
    constructor(model, adapter, settings) {
        this.settings = settings;
        this.lora = adapter ? new PartialLora(settings.sharedRank) : undefined;
        this.hook = new GraphHook(this.lora);
        const hooked = adapter !== undefined || settings.tapLayer !== undefined;
        this.cache = new Cache(model, adapter, hooked ? this.hook.callback : null, settings);
        this.width = llama.model_n_embd(model);
        this.vocabularySize = llama.vocab_n_tokens(llama.model_get_vocab(model));
    }
    run({ edits, spans }) {
        for (const edit of edits)
            this.cache.edit(edit);
        return spans.length > 0 ? this.evaluate(spans) : [];
    }
    evaluate(spans) {
        this.lora?.begin(spans.flatMap((span) => span.inputs.map(isEmbedding)), spans.flatMap((span) => span.inputs.slice(firstOutput(span)).map(isEmbedding)));
        const tapLayer = spans.some((span) => span.states) ? this.settings.tapLayer : undefined;
        const [status, states] = this.hook.watch(tapLayer, () => this.process(spans));
        if (status === NO_ROOM) {
            if (this.cache.grow())
                return this.evaluate(spans);
            // Those that fit are not failed for sharing a batch with one that does not.
            return spans.length > 1 ? spans.flatMap((span) => this.evaluate([span])) : [undefined];
        }
        if (status !== 0)
            throw new Error(`llama_process returned ${status}`);
        this.lora?.end();
        let row = 0;
        return spans.map((span) => {
            row += span.inputs.length;
            return this.read(span, row - span.inputs.length, states);
        });
    }
    process(spans) {
        const batch = llama.batch_ext_init(this.cache.context);
        for (const span of spans) {
            for (const [index, input] of span.inputs.entries()) {
                const row = isEmbedding(input)
                    ? llama.batch_ext_add_embd(batch, span.sequence, { data: input, n_rows: 1, n_embd: input.length })
                    : llama.batch_ext_add_token(batch, span.sequence, input);
                if (row < 0)
                    throw new Error(`the batch refused a row with status ${row}`);
                // Models with multimodal rotary embeddings read four positions.
                llama.batch_ext_set_pos(batch, row, new Int32Array(4).fill(span.start + index));
                llama.batch_ext_set_output_logits(batch, row, index >= firstOutput(span));
            }
        }
        const status = llama.process(this.cache.context, DECODE, batch);
        llama.batch_ext_free(batch);
        return status;
    }
    read(span, firstRow, tapped) {
        const predictions = Array.from({ length: span.predictions }, (_, index) => {
            const logits = llama.get_logits_ith(this.cache.context, firstRow + firstOutput(span) + index);
            return predict(new Float32Array(koffi.view(logits, 4 * this.vocabularySize)), span.top, span.score);
        });
        const size = span.states ? span.inputs.length * this.width : 0;
        const states = tapped.subarray(firstRow * this.width, firstRow * this.width + size);
        if (states.length < size)
            throw new Error("this architecture does not expose its blocks' outputs");
        return { predictions, states };
    }
}
