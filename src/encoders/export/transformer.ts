import type { EncoderConfig } from "./config.ts";
import type { Graph, Node } from "./graph.ts";

/** Rows of the sequence: their states, their boxes from 0 to 1,000, and their places, each counted from 0. */
export type Rows = Readonly<{ states: Node; boxes: Node; places: Node }>;

/** The graph's inputs. `pixels` has the shape [1, 3, side, side], in RGB from 0 to 255. */
export type Inputs = Readonly<{ ids: Node; types: Node; boxes: Node; places: Node; pixels: Node }>;

/** What LayoutLMv2 and v3 do differently. */
export type Family = Readonly<{
  /** The picture's side in pixels, and how many rows it becomes. */
  side: number;
  patches: number;
  /** The most text tokens in one window. */
  length: number;
  /** Gives the final states, and the logits of a classifier or of each row. */
  build(inputs: Inputs): Readonly<{ states: Node; ofDocument(): Node; ofRows(head: string): Node }>;
}>;

/** The furthest apart that two rows can be, in places or in thousandths of a page. */
const FAR = 1024;

const side = (graph: Graph, boxes: Node, index: number): Node =>
  graph.op("Gather", [boxes, graph.integers([index], [])], { axis: 1 });

export const lookUp = (graph: Graph, table: string, indices: Node): Node =>
  graph.op("Gather", [graph.weight(`embeddings.${table}_embeddings.weight`), indices]);

/** The embeddings of each box's sides, height and width, side by side. */
export function embedBoxes(graph: Graph, boxes: Node): Node {
  const [left, top, right, bottom] = [0, 1, 2, 3].map((index) => side(graph, boxes, index)) as [Node, Node, Node, Node];
  const values = [left, top, right, bottom, graph.op("Sub", [bottom, top]), graph.op("Sub", [right, left])];
  return graph.concat(1, ...values.map((value, index) => lookUp(graph, `${"xyxyhw"[index]}_position`, value)));
}

/** The boxes of a square grid of patches, row by row. */
export function gridBoxes(size: number): number[] {
  const edge = (index: number): number => Math.floor((1000 * index) / size);
  const cells = Array.from({ length: size * size }, (_, index) => [index % size, Math.floor(index / size)] as const);
  return cells.flatMap(([x, y]) => [edge(x), edge(y), edge(x + 1), edge(y + 1)]);
}

/** T5's bucket for a distance: exact when near, logarithmic when far. Borders fall as they do in 32-bit floats. */
function bucketOf(distance: number, buckets: number, most: number): number {
  const [half, exact, far] = [buckets >> 1, buckets >> 2, Math.abs(distance)];
  const share = Math.fround(Math.fround(Math.log(far / exact)) / Math.fround(Math.log(most / exact)));
  const bucket = far < exact ? far : Math.min(half - 1, exact + Math.trunc(Math.fround(share * (half - exact))));
  return distance > 0 ? half + bucket : bucket;
}

/** Each head's bias for each pair of rows, of shape [heads, rows, rows], from a table over their distance. */
function biasBy(graph: Graph, coordinates: Node, name: string, most: number, scale: number): Node {
  const stored = graph.stored(`encoder.${name}.weight`);
  const [[heads, buckets], span] = [stored.shape as [number, number], 2 * FAR + 1];
  const table = graph.constant([heads, span], async () => {
    const weights = await stored.read();
    const at = (index: number) => Math.floor(index / span) * buckets + bucketOf((index % span) - FAR, buckets, most);
    return Float32Array.from({ length: heads * span }, (_, index) => scale * weights[at(index)]!);
  });
  const distances = graph.op("Sub", [graph.sum(coordinates, graph.integers([FAR])), graph.reshape(coordinates, -1, 1)]);
  return graph.op("Gather", [table, distances], { axis: 1 });
}

function attend(graph: Graph, [q, k, v]: readonly Node[], biases: readonly Node[], config: EncoderConfig): Node {
  const { hidden_size: width, num_attention_heads: heads } = config;
  const split = (x: Node, ...perm: number[]) =>
    graph.op("Transpose", [graph.reshape(x, -1, heads, width / heads)], { perm });
  const scaled = graph.op("Div", [q!, graph.floats([Math.sqrt(width / heads)], [])]);
  const scores = graph.sum(graph.op("MatMul", [split(scaled, 1, 0, 2), split(k!, 1, 2, 0)]), ...biases);
  const mixed = graph.op("MatMul", [graph.op("Softmax", [scores]), split(v!, 1, 0, 2)]);
  return graph.reshape(graph.op("Transpose", [mixed], { perm: [1, 0, 2] }), -1, width);
}

/** LayoutLMv2 may keep the three matrices as one, with no bias for the keys. */
function project(graph: Graph, x: Node, name: string, width: number): Node[] {
  if (!graph.has(`${name}.qkv_linear.weight`))
    return ["query", "key", "value"].map((part) => graph.linear(x, `${name}.${part}`));
  const all = graph.linear(x, `${name}.qkv_linear`);
  const part = (index: number): Node => graph.slice(all, index * width, (index + 1) * width, 1);
  const biased = (index: number, bias: string): Node =>
    graph.sum(part(index), graph.weight(`${name}.${bias}`, [width]));
  return [biased(0, "q_bias"), part(1), biased(2, "v_bias")];
}

/** BERT's blocks, whose attention is biased by how far apart two rows lie in the sequence and on the page. */
export function encode(graph: Graph, rows: Rows, config: EncoderConfig, scale: number): Node {
  const { boxes, places } = rows;
  const spatial = (name: string, index: number) =>
    biasBy(graph, side(graph, boxes, index), name, config.max_rel_2d_pos, scale);
  const terms = [
    ...(config.has_relative_attention_bias ? [biasBy(graph, places, "rel_pos_bias", config.max_rel_pos, scale)] : []),
    ...(config.has_spatial_attention_bias ? [spatial("rel_pos_x_bias", 0), spatial("rel_pos_y_bias", 3)] : []),
  ];
  const biases = terms.length > 0 ? [graph.sum(...terms)] : [];
  const add = (x: Node, change: Node, name: string): Node =>
    graph.norm(graph.sum(graph.linear(change, `${name}.dense`), x), `${name}.LayerNorm`, config.layer_norm_eps);
  let x = rows.states;
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    const name = `encoder.layer.${layer}`;
    const projected = project(graph, x, `${name}.attention.self`, config.hidden_size);
    x = add(x, attend(graph, projected, biases, config), `${name}.attention.output`);
    x = add(x, graph.gelu(graph.linear(x, `${name}.intermediate.dense`)), `${name}.output`);
  }
  return x;
}

export function normalise(graph: Graph, pixels: Node, mean: readonly number[], deviation: readonly number[]): Node {
  return graph.op("Div", [
    graph.op("Sub", [pixels, graph.floats(mean, [3, 1, 1])]),
    graph.floats(deviation, [3, 1, 1]),
  ]);
}

/** A map of shape [1, channels, height, width] as one row for each of its `count` cells. */
export const toRows = (graph: Graph, map: Node, count: number): Node =>
  graph.op("Transpose", [graph.reshape(map, -1, count)]);
