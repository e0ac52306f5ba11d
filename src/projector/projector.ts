import type { Box } from "../document/types.ts";

/** `weight` has shape [width, 4], `bias` [width]. */
export type Projector = Readonly<{ weight: Float32Array; bias: Float32Array }>;

/** The Spatial Layout Projector: z = W·box + b. */
export function project(box: Box, { weight, bias }: Projector): Float32Array {
  return bias.map((b, row) => box.reduce((sum, value, column) => sum + weight[4 * row + column]! * value, b));
}
