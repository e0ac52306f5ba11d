export type Output = Readonly<{
    data: Float32Array;
    dims: readonly number[];
}>;
/** A model with images in, as BGR planes of shape [count, 3, height, width], and one tensor out. */
export type Network = (planes: Float32Array, height: number, width: number) => Promise<Output>;
export declare function loadRuntime(): typeof import("onnxruntime-common");
export declare function loadNetwork(model: Uint8Array, threads: number): Promise<Network>;
/** A value from an ONNX file's `metadata_props`, which the Node binding does not expose. */
export declare function readMetadata(model: Uint8Array, key: string): string | undefined;
