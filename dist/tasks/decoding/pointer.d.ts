import type { PointerWeights } from "../../models/adapter.ts";
/** The adapter's attention head from a reply to the positions of its passage: it says where the model is reading. */
export declare class Pointer {
    #private;
    private readonly weights;
    private readonly states;
    /** `states` are the passage's, of shape [positions, width]. */
    constructor(weights: PointerWeights, states: Float32Array);
    /** The log odds, up to a constant, that the row with this `state` reads `position`. */
    score(state: Float32Array, position: number): number;
}
