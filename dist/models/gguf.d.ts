export type { TensorType } from "./gguf-format.ts";
export { type GgufHeader, readGgufHeader, type TensorInfo, withGguf } from "./gguf-reader.ts";
export { type GgufMetadata, type GgufTensor, writeGguf } from "./gguf-writer.ts";
