import type { EncoderConfig } from "./config.ts";
import type { Graph, Node } from "./graph.ts";
import { embedBoxes, encode, type Family, gridBoxes, type Inputs, lookUp, normalise, toRows } from "./transformer.ts";

/** The box of the picture's own class token. */
const WHOLE = [1, 1, 999, 999];

export function layoutLmV3(graph: Graph, config: EncoderConfig): Family {
  const { hidden_size: width, patch_size: patch, input_size: side, layer_norm_eps: epsilon } = config;
  const grid = Math.floor(side / patch);
  const patches = grid * grid + 1;
  // As in RoBERTa, places are counted from after the padding token's id.
  const firstPlace = config.pad_token_id + 1;

  function embedText({ ids, types, boxes, places }: Inputs): Node {
    const position = lookUp(graph, "position", graph.sum(places, graph.integers([firstPlace])));
    const terms = [lookUp(graph, "word", ids), lookUp(graph, "token_type", types), position, embedBoxes(graph, boxes)];
    return graph.norm(graph.sum(...terms), "embeddings.LayerNorm", epsilon);
  }

  function embedPicture(pixels: Node): Node {
    const inBytes = (values: readonly number[]) => values.map((value) => 255 * value);
    const picture = normalise(graph, pixels, inBytes(config.image_mean), inBytes(config.image_std));
    const weights = [graph.weight("patch_embed.proj.weight"), graph.weight("patch_embed.proj.bias")];
    const rows = toRows(graph, graph.op("Conv", [picture, ...weights], { strides: [patch, patch] }), grid * grid);
    const all = graph.concat(0, graph.weight("cls_token", [1, width]), rows);
    return graph.norm(graph.sum(all, graph.weight("pos_embed", [patches, width])), "norm", 1e-6);
  }

  /** A head is one layer for fewer than ten labels of tokens, and else two. */
  const head = (x: Node, name: string): Node =>
    graph.has(`${name}.weight`)
      ? graph.linear(x, name)
      : graph.linear(graph.op("Tanh", [graph.linear(x, `${name}.dense`)]), `${name}.out_proj`);

  return {
    side,
    patches,
    length: Math.min(512, config.max_position_embeddings - firstPlace),
    build(inputs) {
      const rows = {
        states: graph.norm(graph.concat(0, embedText(inputs), embedPicture(inputs.pixels)), "LayerNorm", epsilon),
        boxes: graph.concat(0, inputs.boxes, graph.integers([...WHOLE, ...gridBoxes(grid)], [patches, 4])),
        places: graph.concat(0, inputs.places, graph.integers([...Array(patches).keys()])),
      };
      // transformers applies the spatial bias only together with the other.
      const spatial = config.has_spatial_attention_bias && config.has_relative_attention_bias;
      const scale = Math.sqrt(config.num_attention_heads / width);
      const states = encode(graph, rows, { ...config, has_spatial_attention_bias: spatial }, scale);
      return {
        states,
        ofDocument: () => head(graph.slice(states, 0, 1), "classifier"),
        ofRows: (name) => head(states, name),
      };
    },
  };
}
