import { homedir } from "node:os";
import { join, resolve } from "node:path";
/** An empty variable counts as unset. */
const variable = (name) => process.env[name]?.trim() || undefined;
const userCache = () => variable("XDG_CACHE_HOME") ?? join(homedir(), ".cache");
/** Where downloads and converted models are kept. */
export const cacheDir = () => resolve(variable("LAYTEXT_CACHE_DIR") ?? join(userCache(), "laytext"));
/** Hugging Face's usual variables, read anew on each call. */
export function hubSettings() {
    const home = variable("HF_HOME") ?? join(userCache(), "huggingface");
    const timeout = Number(variable("HF_HUB_DOWNLOAD_TIMEOUT"));
    return {
        endpoint: (variable("HF_ENDPOINT") ?? "https://huggingface.co").replace(/\/+$/, ""),
        token: variable("HF_TOKEN"),
        offline: /^(1|on|yes|true)$/i.test(variable("HF_HUB_OFFLINE") ?? ""),
        cache: variable("HF_HUB_CACHE") ?? variable("HUGGINGFACE_HUB_CACHE") ?? join(home, "hub"),
        timeoutMs: Math.ceil(1000 * (timeout > 0 ? timeout : 60)),
    };
}
