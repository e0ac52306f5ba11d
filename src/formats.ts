import { encoderBeside } from "./encoders/folder.ts";
import { LaytextError } from "./errors.ts";
import type { Engine } from "./llm/types.ts";
import type { Adapter } from "./models/adapter.ts";
import { chatFormat } from "./prompt/chat.ts";
import type { Format } from "./prompt/format.ts";
import { interleavedFormat } from "./prompt/interleaved.ts";
import { layTextLlmFormat } from "./prompt/laytextllm.ts";

/** The way that a model with this adapter, or with none, is spoken to. */
export async function formatFor(engine: Engine, adapter: Adapter | undefined, threads?: number): Promise<Format> {
  if (!adapter) return chatFormat(engine);
  if (adapter.prompt === "laytext-1") return interleavedFormat(engine);
  if (adapter.prompt === "laytextllm") return layTextLlmFormat(engine);
  const [{ Encoder }, { layoutLlmFormat }] = await Promise.all([
    import("./encoders/encoder.ts"),
    import("./prompt/layoutllm.ts"),
  ]);
  const folder = encoderBeside(adapter.path);
  const encoder = await Encoder.open(folder, threads);
  if (encoder.settings.id === adapter.encoder) return layoutLlmFormat(engine, encoder, "embeddings");
  await encoder.dispose();
  throw new LaytextError("ADAPTER_MISMATCH", `The projectors in ${folder} were not trained with ${adapter.path}.`);
}
