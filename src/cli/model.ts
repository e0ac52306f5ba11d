import type { Model } from "../model.ts";
import type { ModelFlags } from "./flags.ts";
import type { Job } from "./terminal.ts";

/**
 * Lends `use` the model that the flags name, and frees it afterwards. It loads when first asked for, so a mistake in
 * the arguments shows before any download.
 */
export async function withModel<T>(flags: ModelFlags, job: Job, use: (get: () => Promise<Model>) => Promise<T>) {
  const { model, adapter, threads } = flags;
  const { signal, onProgress } = job;
  const gpu = flags.gpu === "off" ? false : flags.gpu;
  let loading: Promise<Model> | undefined;
  try {
    return await use(() => {
      loading ??= import("../load.ts").then((library) =>
        library.load({ model, adapter, gpu, threads, signal, onProgress }),
      );
      // A service tries again at its next call, as after a download that broke off.
      loading.catch(() => (loading = undefined));
      return loading;
    });
  } finally {
    await (await loading?.catch(() => undefined))?.dispose();
  }
}
