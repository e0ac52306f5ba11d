/**
 * Lends `use` the model that the flags name, and frees it afterwards. It loads when first asked for, so a mistake in
 * the arguments shows before any download.
 */
export async function withModel(flags, job, use) {
    const { model, adapter, threads } = flags;
    const { signal, onProgress } = job;
    const gpu = flags.gpu === "off" ? false : flags.gpu;
    let loading;
    try {
        return await use(() => {
            loading ??= import("../load.js").then((library) => library.load({ model, adapter, gpu, threads, signal, onProgress }));
            // A service tries again at its next call, as after a download that broke off.
            loading.catch(() => (loading = undefined));
            return loading;
        });
    }
    finally {
        await (await loading?.catch(() => undefined))?.dispose();
    }
}
