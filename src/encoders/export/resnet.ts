import type { Graph, Node } from "./graph.ts";

const BACKBONE = "visual.backbone";
const NORM = ["weight", "bias", "running_mean", "running_var"];

/** A convolution that keeps the map's size but for its stride, with the bias or the frozen norm that it has. */
function convolve(graph: Graph, x: Node, path: string, stride = 1, group = 1): Node {
  const name = `${BACKBONE}.${path}`;
  const pad = graph.stored(`${name}.weight`).shape[2]! >> 1;
  const weights = (graph.has(`${name}.bias`) ? ["weight", "bias"] : ["weight"]).map((part) =>
    graph.weight(`${name}.${part}`),
  );
  const y = graph.op("Conv", [x, ...weights], { strides: [stride, stride], pads: [pad, pad, pad, pad], group });
  if (!graph.has(`${name}.norm.weight`)) return y;
  return graph.op("BatchNormalization", [y, ...NORM.map((part) => graph.weight(`${name}.norm.${part}`))]);
}

function bottleneck(graph: Graph, x: Node, path: string, stride: number, stridesFirst: boolean): Node {
  const [channels, grouped] = graph.stored(`${BACKBONE}.${path}.conv2.weight`).shape as [number, number];
  const narrow = graph.op("Relu", [convolve(graph, x, `${path}.conv1`, stridesFirst ? stride : 1)]);
  const mixed = graph.op("Relu", [
    convolve(graph, narrow, `${path}.conv2`, stridesFirst ? 1 : stride, channels / grouped),
  ]);
  const shortcut = graph.has(`${BACKBONE}.${path}.shortcut.weight`)
    ? convolve(graph, x, `${path}.shortcut`, stride)
    : x;
  return graph.op("Relu", [graph.sum(convolve(graph, mixed, `${path}.conv3`), shortcut)]);
}

/** The finest level of detectron2's ResNeXt feature pyramid. Its depth and widths are those of its tensors. */
export function finestFeatures(graph: Graph, picture: Node, stridesFirst: boolean): Node {
  const stem = graph.op("Relu", [convolve(graph, picture, "bottom_up.stem.conv1", 2)]);
  let x = graph.op("MaxPool", [stem], { kernel_shape: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1] });
  const levels = [2, 3, 4, 5].map((stage) => {
    const path = (block: number): string => `bottom_up.res${stage}.${block}`;
    for (let block = 0; block === 0 || graph.has(`${BACKBONE}.${path(block)}.conv1.weight`); block++) {
      x = bottleneck(graph, x, path(block), block === 0 && stage > 2 ? 2 : 1, stridesFirst);
    }
    return convolve(graph, x, `fpn_lateral${stage}`);
  });
  const doubled = (map: Node): Node =>
    graph.op("Resize", [map, "", graph.floats([1, 1, 2, 2])], {
      coordinate_transformation_mode: "asymmetric",
      nearest_mode: "floor",
    });
  return convolve(
    graph,
    levels.reduceRight((coarser, level) => graph.sum(level, doubled(coarser))),
    "fpn_output2",
  );
}
