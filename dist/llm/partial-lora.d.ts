import { type Pointer } from "./native.ts";
/**
 * Turns llama.cpp's LoRA, y = W·x + B·A·x on every row, into y = W·x + B·(gate ∘ A·x), where the gate closes the
 * ranks from `sharedRank` on for rows of text.
 *
 * A batch that mixes text and embeddings stops the graph at each A·x to zero those entries. A batch of text alone,
 * as in all decoding, runs unbroken with those rows of A zeroed instead.
 */
export declare class PartialLora {
    private readonly matrices;
    /** Known after one masked batch: whether the graph reads each A where it is stored. */
    private inPlace;
    private copied;
    private zeroed;
    private rows;
    private outputRows;
    /** Whether the graph must stop at each A·x in this batch. */
    masking: boolean;
    private readonly sharedRank;
    constructor(sharedRank: number);
    /** Prepares for a batch, given whether each row, and each row that has an output, is an embedding. */
    begin(rows: readonly boolean[], outputRows: readonly boolean[]): void;
    /** Follows a batch that ran to its end. */
    end(): void;
    isProduct(node: Pointer): boolean;
    /** Zeroes the partial ranks in the text rows of a product A·x, of shape [rows, rank]. */
    mask(product: Pointer): void;
    /** Zero bytes are zero values in F32, F16 and the block formats alike. */
    private remember;
}
