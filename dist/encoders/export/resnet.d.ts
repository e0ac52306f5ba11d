import type { Graph, Node } from "./graph.ts";
/** The finest level of detectron2's ResNeXt feature pyramid. Its depth and widths are those of its tensors. */
export declare function finestFeatures(graph: Graph, picture: Node, stridesFirst: boolean): Node;
