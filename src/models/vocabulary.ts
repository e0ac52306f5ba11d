import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { exists, readModelJson, unusable } from "./files.ts";
import type { GgufMetadata } from "./gguf.ts";
import type { LlamaConfig } from "./llama-config.ts";
import { sentencePieceMetadata } from "./sentencepiece.ts";

const TOKEN_TYPES = { normal: 1, control: 3, userDefined: 4, unused: 5 } as const;

const ByteLevel = z.object({
  type: z.literal("ByteLevel"),
  add_prefix_space: z.literal(false),
  use_regex: z.literal(true).optional(),
});
const Digits = z.object({ type: z.literal("Digits"), individual_digits: z.literal(true) });
const QwenSplit = z.object({
  type: z.literal("Split"),
  pattern: z.object({
    Regex: z.literal(
      String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`,
    ),
  }),
  behavior: z.literal("Isolated"),
  invert: z.literal(false),
});
const sequence = (first: z.ZodType, second: z.ZodType) =>
  z.object({ type: z.literal("Sequence"), pretokenizers: z.tuple([first, second]) });

/** llama.cpp has its ways of splitting text built in, and picks one by name. */
const PreTokenizer = z.union(
  [
    ByteLevel.transform(() => "gpt-2"),
    sequence(Digits, ByteLevel).transform(() => "smollm"),
    sequence(QwenSplit, ByteLevel.extend({ use_regex: z.literal(false) })).transform(() => "qwen2"),
  ],
  "only the byte-level tokenisers of SmolLM, Qwen and GPT-2 are converted",
);

const Unset = z.literal(["", false, null]).optional();
const Id = z.int().nonnegative();
const Tokenizer = z.object({
  pre_tokenizer: PreTokenizer,
  // llama.cpp has no normaliser, but documents and questions reach it in NFC.
  normalizer: z.object({ type: z.literal("NFC") }).nullish(),
  post_processor: z
    .object({ type: z.string(), single: z.array(z.object({ SpecialToken: z.unknown().optional() })).optional() })
    .nullish(),
  added_tokens: z.array(z.object({ id: Id, content: z.string(), special: z.boolean() })).default([]),
  model: z.object({
    type: z.literal("BPE"),
    byte_fallback: Unset,
    ignore_merges: Unset,
    continuing_subword_prefix: Unset,
    end_of_word_suffix: Unset,
    vocab: z.record(z.string(), Id),
    merges: z.array(z.union([z.string(), z.tuple([z.string(), z.string()]).transform((pair) => pair.join(" "))])),
  }),
});

const SpecialToken = z.union([z.string(), z.object({ content: z.string() }).transform((token) => token.content)]);
const Settings = z.object({
  add_bos_token: z.boolean().nullish(),
  bos_token: SpecialToken.nullish(),
  eos_token: SpecialToken.nullish(),
  chat_template: z.string().nullish(),
});

/** A checkpoint's tokeniser and chat template, as llama.cpp reads them. */
export async function vocabularyMetadata(folder: string, config: LlamaConfig): Promise<GgufMetadata> {
  const [path, pieces] = [join(folder, "tokenizer.json"), join(folder, "tokenizer.model")];
  const settings = await readSettings(folder);
  const template = { "tokenizer.chat_template": settings.chat_template ?? undefined };
  if (await exists(pieces)) return { ...(await sentencePieceMetadata(pieces, config)), ...template };
  const tokenizer = await readModelJson(path, Tokenizer);
  const { tokens, types } = listTokens(tokenizer, config.vocab_size, path);
  const idOf = (token: string | null | undefined, configured: LlamaConfig["bos_token_id"]) =>
    [tokens.indexOf(token ?? ""), configured ?? []].flat().find((id) => id in tokens);
  return {
    "tokenizer.ggml.model": "gpt2",
    "tokenizer.ggml.pre": tokenizer.pre_tokenizer,
    "tokenizer.ggml.tokens": tokens,
    "tokenizer.ggml.token_type": types,
    "tokenizer.ggml.merges": tokenizer.model.merges,
    "tokenizer.ggml.bos_token_id": idOf(settings.bos_token, config.bos_token_id),
    "tokenizer.ggml.eos_token_id": idOf(settings.eos_token, config.eos_token_id),
    "tokenizer.ggml.add_bos_token": settings.add_bos_token ?? !!tokenizer.post_processor?.single?.[0]?.SpecialToken,
    ...template,
  };
}

async function readSettings(folder: string): Promise<z.infer<typeof Settings>> {
  const [path, template] = [join(folder, "tokenizer_config.json"), join(folder, "chat_template.jinja")];
  const settings = (await exists(path)) ? await readModelJson(path, Settings) : {};
  return (await exists(template)) ? { ...settings, chat_template: await readFile(template, "utf8") } : settings;
}

/** One token for each row of the embedding table, which may have spare rows. */
function listTokens(tokenizer: z.infer<typeof Tokenizer>, size: number, path: string) {
  const tokens = Array.from({ length: size }, (_, id) => `[PAD${id}]`);
  const types = new Int32Array(size).fill(TOKEN_TYPES.unused);
  const place = (id: number, token: string, type: number) => {
    if (id >= size) throw unusable("model", path, `it has more tokens than the model's ${size}`);
    [tokens[id], types[id]] = [token, type];
  };
  for (const [token, id] of Object.entries(tokenizer.model.vocab)) place(id, token, TOKEN_TYPES.normal);
  for (const { id, content, special } of tokenizer.added_tokens) {
    place(id, content, special ? TOKEN_TYPES.control : TOKEN_TYPES.userDefined);
  }
  if (new Set(tokens).size < size) throw unusable("model", path, "two of its tokens have the same text");
  return { tokens, types };
}
