import { withFile } from "./files.ts";
import type { GgufMetadata } from "./gguf.ts";
import type { LlamaConfig } from "./llama-config.ts";
import { readField, readText } from "./protobuf.ts";

// The numbers of sentencepiece_model.proto. Its kinds of piece have the same numbers in GGUF.
const MODEL = { pieces: 1, trainer: 2, normaliser: 3 };
const PIECE = { text: 1, score: 2, kind: 3 };
const [ALGORITHM, BPE, NORMALISER_NAME] = [3, 2, 1];
const [NORMAL, UNUSED, BYTE] = [1, 5, 6];

/** A `tokenizer.model` of Llama 2's kind, as llama.cpp reads it. Spare rows of the embedding table get unused tokens. */
export function sentencePieceMetadata(path: string, config: LlamaConfig): Promise<GgufMetadata> {
  return withFile("model", path, async (file) => {
    const model = await file.read(0, file.size);
    const part = (number: number) => readField<Uint8Array>(model, number)[0] ?? new Uint8Array();
    const pieces = readField<Uint8Array>(model, MODEL.pieces);
    if (pieces.length > config.vocab_size) throw new Error(`it has more tokens than the model's ${config.vocab_size}`);
    const each = <T>(read: (piece: Uint8Array) => T, spare: (id: number) => T): T[] =>
      Array.from({ length: config.vocab_size }, (_, id) => (pieces[id] ? read(pieces[id]) : spare(id)));
    const numbers = (field: number, usual: number, spare: number): number[] =>
      each(
        (piece) => readField<number>(piece, field)[0] ?? usual,
        () => spare,
      );
    const kinds = numbers(PIECE.kind, NORMAL, UNUSED);
    const isPlain = readText(part(MODEL.normaliser), NORMALISER_NAME) === "identity";
    if (readField(part(MODEL.trainer), ALGORITHM)[0] !== BPE || !isPlain || !kinds.includes(BYTE)) {
      throw new Error("of SentencePiece, only BPE with byte fallback and no normalisation is converted");
    }
    return {
      "tokenizer.ggml.model": "llama",
      "tokenizer.ggml.tokens": each(
        (piece) => readText(piece, PIECE.text) ?? "",
        (id) => `[PAD${id}]`,
      ),
      "tokenizer.ggml.scores": Float32Array.from(numbers(PIECE.score, 0, 0)),
      "tokenizer.ggml.token_type": Int32Array.from(kinds),
      "tokenizer.ggml.bos_token_id": [config.bos_token_id ?? 1].flat()[0],
      "tokenizer.ggml.eos_token_id": [config.eos_token_id ?? 2].flat()[0],
    };
  });
}
