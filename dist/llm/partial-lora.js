import { firstSource, ggml } from "./native.js";
/** The scheduler names its copy of a weight on another device `CPU#blk.0.attn_q.weight.lora_a#0`. */
const LORA_A = /blk\..*\.lora_a/;
/**
 * Turns llama.cpp's LoRA, y = W·x + B·A·x on every row, into y = W·x + B·(gate ∘ A·x), where the gate closes the
 * ranks from `sharedRank` on for rows of text.
 *
 * A batch that mixes text and embeddings stops the graph at each A·x to zero those entries. A batch of text alone,
 * as in all decoding, runs unbroken with those rows of A zeroed instead.
 */
export class PartialLora {
    matrices = new Map();
    /** Known after one masked batch: whether the graph reads each A where it is stored. */
    inPlace;
    copied = false;
    zeroed = false;
    rows = [];
    outputRows = [];
    /** Whether the graph must stop at each A·x in this batch. */
    masking = false;
    sharedRank;
    constructor(sharedRank) {
        this.sharedRank = sharedRank;
    }
    /** Prepares for a batch, given whether each row, and each row that has an output, is an embedding. */
    begin(rows, outputRows) {
        [this.rows, this.outputRows] = [rows, outputRows];
        this.masking = !this.inPlace || rows.includes(true);
        if (this.zeroed !== this.masking)
            return;
        this.zeroed = !this.masking;
        for (const [a, { offset, bytes, zeros }] of this.matrices) {
            ggml.backend_tensor_set(a, this.zeroed ? zeros : bytes, offset, bytes.length);
        }
    }
    /** Follows a batch that ran to its end. */
    end() {
        this.inPlace = !this.copied;
    }
    isProduct(node) {
        const source = firstSource(node);
        return source !== null && LORA_A.test(ggml.get_name(source));
    }
    /** Zeroes the partial ranks in the text rows of a product A·x, of shape [rows, rank]. */
    mask(product) {
        const a = firstSource(product);
        const rank = ggml.nrows(a);
        if (rank <= this.sharedRank)
            return;
        if (this.inPlace === undefined)
            this.remember(a, rank);
        const values = new Float32Array(ggml.nbytes(product) / 4);
        // The last block's feed-forward holds only the rows that have an output.
        const rows = values.length === this.rows.length * rank ? this.rows : this.outputRows;
        if (values.length !== rows.length * rank)
            throw new Error("this architecture does not support Partial LoRA");
        if (!rows.includes(false))
            return;
        ggml.backend_tensor_get(product, values, 0, values.byteLength);
        rows.forEach((isEmbedding, row) => {
            if (!isEmbedding)
                values.fill(0, row * rank + this.sharedRank, (row + 1) * rank);
        });
        ggml.backend_tensor_set(product, values, 0, values.byteLength);
    }
    /** Zero bytes are zero values in F32, F16 and the block formats alike. */
    remember(a, rank) {
        this.copied ||= ggml.get_name(a).includes("#");
        const offset = (ggml.nbytes(a) / rank) * this.sharedRank;
        const bytes = new Uint8Array(ggml.nbytes(a) - offset);
        ggml.backend_tensor_get(a, bytes, offset, bytes.length);
        this.matrices.set(a, { offset, bytes, zeros: new Uint8Array(bytes.length) });
    }
}
