import { encoderBeside } from "./encoders/folder.js";
import { LaytextError } from "./errors.js";
import { chatFormat } from "./prompt/chat.js";
import { interleavedFormat } from "./prompt/interleaved.js";
import { layTextLlmFormat } from "./prompt/laytextllm.js";
/** The way that a model with this adapter, or with none, is spoken to. */
export async function formatFor(engine, adapter, threads) {
    if (!adapter)
        return chatFormat(engine);
    if (adapter.prompt === "laytext-1")
        return interleavedFormat(engine);
    if (adapter.prompt === "laytextllm")
        return layTextLlmFormat(engine);
    const [{ Encoder }, { layoutLlmFormat }] = await Promise.all([
        import("./encoders/encoder.js"),
        import("./prompt/layoutllm.js"),
    ]);
    const folder = encoderBeside(adapter.path);
    const encoder = await Encoder.open(folder, threads);
    if (encoder.settings.id === adapter.encoder)
        return layoutLlmFormat(engine, encoder, "embeddings");
    await encoder.dispose();
    throw new LaytextError("ADAPTER_MISMATCH", `The projectors in ${folder} were not trained with ${adapter.path}.`);
}
