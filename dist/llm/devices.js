import koffi from "koffi";
import { coreFolder, pluginFiles } from "./libraries.js";
import { checkLayouts, ggml, llama, registry } from "./native.js";
/** In order of preference, with ggml's name for each. */
const GPUS = { cuda: "CUDA", metal: "MTL", vulkan: "Vulkan" };
const DISCRETE = 1;
/** Drivers that imitate a GPU on the processor, far more slowly than the CPU backend. */
const SOFTWARE = /llvmpipe|lavapipe|swiftshader|basic render/i;
/** Registers llama.cpp's backends and picks the devices to run on, among the backends that have not `failed`. */
export function openDevices(wanted, failed = []) {
    checkLayouts();
    registry.load_all_from_path(coreFolder());
    if (!registry.reg_by_name("CPU"))
        throw new Error("no CPU backend of llama.cpp runs on this processor");
    llama.backend_init();
    for (const backend of Object.keys(GPUS)) {
        if (failed.includes(backend) || (wanted !== "auto" && wanted !== backend))
            continue;
        const usable = listDevices(backend).filter((device) => wanted === backend || !SOFTWARE.test(ggml.backend_dev_description(device)));
        const discrete = usable.filter((device) => ggml.backend_dev_type(device) === DISCRETE);
        if (usable.length > 0)
            return { backend, gpus: discrete.length > 0 ? discrete : usable };
        if (wanted === backend)
            throw new Error(`no ${backend} device was found; check its driver, or choose "auto"`);
    }
    return { backend: "cpu", gpus: [] };
}
function listDevices(backend) {
    if (backend !== "metal")
        pluginFiles(backend).some((file) => registry.load(file));
    const entry = registry.reg_by_name(GPUS[backend]);
    if (!entry)
        return [];
    return Array.from({ length: ggml.backend_reg_dev_count(entry) }, (_, i) => ggml.backend_reg_dev_get(entry, i));
}
/** Threads that last. Without them llama.cpp starts new ones for each stretch of graph between two callbacks. */
export function createThreadPool(threads) {
    const create = ggml.backend_reg_get_proc_address(registry.reg_by_name("CPU"), "ggml_threadpool_new");
    // The lowest level of polling bridges the gap between two steps. The default spins 50 times as long.
    const parameters = { ...ggml.threadpool_params_default(threads), poll: 1 };
    return koffi.call(create, koffi.proto("ptr", ["threadpool_params *"]), parameters);
}
