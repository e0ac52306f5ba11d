import type { EncoderConfig } from "./config.ts";
import type { Graph, Node } from "./graph.ts";
/** Rows of the sequence: their states, their boxes from 0 to 1,000, and their places, each counted from 0. */
export type Rows = Readonly<{
    states: Node;
    boxes: Node;
    places: Node;
}>;
/** The graph's inputs. `pixels` has the shape [1, 3, side, side], in RGB from 0 to 255. */
export type Inputs = Readonly<{
    ids: Node;
    types: Node;
    boxes: Node;
    places: Node;
    pixels: Node;
}>;
/** What LayoutLMv2 and v3 do differently. */
export type Family = Readonly<{
    /** The picture's side in pixels, and how many rows it becomes. */
    side: number;
    patches: number;
    /** The most text tokens in one window. */
    length: number;
    /** Gives the final states, and the logits of a classifier or of each row. */
    build(inputs: Inputs): Readonly<{
        states: Node;
        ofDocument(): Node;
        ofRows(head: string): Node;
    }>;
}>;
export declare const lookUp: (graph: Graph, table: string, indices: Node) => Node;
/** The embeddings of each box's sides, height and width, side by side. */
export declare function embedBoxes(graph: Graph, boxes: Node): Node;
/** The boxes of a square grid of patches, row by row. */
export declare function gridBoxes(size: number): number[];
/** BERT's blocks, whose attention is biased by how far apart two rows lie in the sequence and on the page. */
export declare function encode(graph: Graph, rows: Rows, config: EncoderConfig, scale: number): Node;
export declare function normalise(graph: Graph, pixels: Node, mean: readonly number[], deviation: readonly number[]): Node;
/** A map of shape [1, channels, height, width] as one row for each of its `count` cells. */
export declare const toRows: (graph: Graph, map: Node, count: number) => Node;
