/**
 * The identity of a model's source weights: SHA-256 over its normalisation weights, in name order. Converters and
 * quantisers all leave those as exact f32, so every GGUF of one checkpoint has the same fingerprint.
 */
export declare function fingerprint(ggufPath: string): Promise<string>;
