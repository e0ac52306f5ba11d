export { readGgufHeader, withGguf } from "./gguf-reader.js";
export { writeGguf } from "./gguf-writer.js";
