import type { Box } from "../document/types.ts";
/** `weight` has shape [width, 4], `bias` [width]. */
export type Projector = Readonly<{
    weight: Float32Array;
    bias: Float32Array;
}>;
/** The Spatial Layout Projector: z = W·box + b. */
export declare function project(box: Box, { weight, bias }: Projector): Float32Array;
