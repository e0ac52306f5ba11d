import { createHash } from "node:crypto";
import { withGguf } from "./gguf.ts";
import { TENSOR_TYPES } from "./gguf-format.ts";

/**
 * The identity of a model's source weights: SHA-256 over its normalisation weights, in name order. Converters and
 * quantisers all leave those as exact f32, so every GGUF of one checkpoint has the same fingerprint.
 */
export function fingerprint(ggufPath: string): Promise<string> {
  return withGguf(ggufPath, "model", async ({ tensors }, file) => {
    const norms = tensors.filter(({ name, type }) => name.endsWith("_norm.weight") && type === TENSOR_TYPES.f32);
    const hash = createHash("sha256");
    for (const { offset, size } of norms.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      hash.update(await file.read(offset, size));
    }
    return hash.digest("hex");
  });
}
