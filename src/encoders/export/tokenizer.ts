import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { exists, readModelJson, unusable } from "../../models/files.ts";
import type { EncoderConfig } from "./config.ts";

const Vocabulary = z.record(z.string(), z.int());
const Saved = z.looseObject({ model: z.looseObject({ type: z.enum(["BPE", "WordPiece"]), vocab: Vocabulary }) });
const Casing = z.object({ do_lower_case: z.boolean().default(true) });

async function linesOf(path: string): Promise<string[]> {
  const text = await readFile(path, "utf8").catch((cause) => {
    throw unusable("model", path, "neither it nor tokenizer.json is there. Save the processor beside the model", cause);
  });
  return text.trimEnd().split(/\r?\n/);
}

/** Microsoft's own checkpoints have the older files of RoBERTa's and BERT's tokenisers. */
async function fromOlderFiles(folder: string, family: EncoderConfig["model_type"]): Promise<z.infer<typeof Saved>> {
  if (family === "layoutlmv3") {
    const merges = (await linesOf(join(folder, "merges.txt"))).filter((line) => !line.startsWith("#version"));
    const vocab = await readModelJson(join(folder, "vocab.json"), Vocabulary);
    return { pre_tokenizer: { type: "ByteLevel" }, model: { type: "BPE", vocab, merges } };
  }
  const vocab = Object.fromEntries((await linesOf(join(folder, "vocab.txt"))).map((token, id) => [token, id]));
  const settings = join(folder, "tokenizer_config.json");
  const { do_lower_case: lowercase } = (await exists(settings))
    ? await readModelJson(settings, Casing)
    : Casing.parse({});
  return {
    normalizer: { type: "BertNormalizer", clean_text: true, handle_chinese_chars: true, lowercase },
    pre_tokenizer: { type: "BertPreTokenizer" },
    model: { type: "WordPiece", vocab, unk_token: "[UNK]", continuing_subword_prefix: "##" },
  };
}

/** A checkpoint's tokeniser without its added tokens, so that no text of a document becomes one. */
export async function readTokenizer(folder: string, family: EncoderConfig["model_type"]) {
  const path = join(folder, "tokenizer.json");
  const saved = (await exists(path)) ? await readModelJson(path, Saved) : await fromOlderFiles(folder, family);
  const [opening, closing] = (family === "layoutlmv3" ? ["<s>", "</s>"] : ["[CLS]", "[SEP]"]).map((token) => {
    if (saved.model.vocab[token] === undefined) throw unusable("model", folder, `its tokeniser lacks ${token}`);
    return saved.model.vocab[token];
  }) as [number, number];
  const bare = { added_tokens: [], post_processor: null, decoder: null, truncation: null, padding: null };
  return { opening, closing, tokenizer: { normalizer: null, ...saved, ...bare } };
}
