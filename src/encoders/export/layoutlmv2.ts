import type { EncoderConfig } from "./config.ts";
import type { Graph, Node } from "./graph.ts";
import { finestFeatures } from "./resnet.ts";
import { embedBoxes, encode, type Family, gridBoxes, lookUp, normalise, toRows } from "./transformer.ts";

const [SIDE, GRID] = [224, 7];
const PATCHES = GRID * GRID;
/** The backbone's finest map has a cell for every four pixels each way. */
const POOL = SIDE / 4 / GRID;

export function layoutLmV2(graph: Graph, config: EncoderConfig): Family {
  const { layer_norm_eps: epsilon, detectron2_config_args: backbone } = config;
  const placed = (boxes: Node, places: Node): Node[] => [lookUp(graph, "position", places), embedBoxes(graph, boxes)];

  function embedPicture(pixels: Node, boxes: Node, places: Node): Node {
    const bgr = graph.op("Gather", [pixels, graph.integers([2, 1, 0])], { axis: 1 });
    const picture = normalise(graph, bgr, backbone["MODEL.PIXEL_MEAN"], backbone["MODEL.PIXEL_STD"]);
    const map = finestFeatures(graph, picture, backbone["MODEL.RESNETS.STRIDE_IN_1X1"]);
    const pooled = graph.op("AveragePool", [map], { kernel_shape: [POOL, POOL], strides: [POOL, POOL] });
    const segment = graph.has("visual_segment_embedding") ? [graph.weight("visual_segment_embedding")] : [];
    const rows = graph.linear(toRows(graph, pooled, PATCHES), "visual_proj");
    return graph.norm(graph.sum(rows, ...placed(boxes, places), ...segment), "visual_LayerNorm", epsilon);
  }

  return {
    side: SIDE,
    patches: PATCHES,
    length: Math.min(512, config.max_position_embeddings),
    build({ ids, types, boxes, places, pixels }) {
      const [cells, order] = [
        graph.integers(gridBoxes(GRID), [PATCHES, 4]),
        graph.integers([...Array(PATCHES).keys()]),
      ];
      const text = graph.sum(lookUp(graph, "word", ids), ...placed(boxes, places), lookUp(graph, "token_type", types));
      const picture = embedPicture(pixels, cells, order);
      const rows = {
        states: graph.concat(0, graph.norm(text, "embeddings.LayerNorm", epsilon), picture),
        boxes: graph.concat(0, boxes, cells),
        places: graph.concat(0, places, order),
      };
      const states = encode(graph, rows, config, 1);
      const mean = (x: Node): Node => graph.op("ReduceMean", [x], { axes: [0] });
      const summary = () =>
        graph.concat(1, graph.slice(states, 0, 1), mean(picture), mean(graph.slice(states, -PATCHES)));
      return {
        states,
        ofDocument: () => graph.linear(summary(), "classifier"),
        ofRows: (name) => graph.linear(states, name),
      };
    },
  };
}
