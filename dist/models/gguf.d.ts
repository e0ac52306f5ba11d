export type { TensorType } from "./gguf-format.js";
export { type GgufHeader, readGgufHeader, type TensorInfo, withGguf } from "./gguf-reader.js";
export { type GgufMetadata, type GgufTensor, writeGguf } from "./gguf-writer.js";
