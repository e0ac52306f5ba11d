import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import koffi, { type LibraryHandle } from "koffi";
import { LaytextError } from "../errors.ts";

const SYSTEMS: Partial<Record<NodeJS.Platform, string>> = { darwin: "mac", win32: "win" };
const PLATFORM = `${SYSTEMS[process.platform] ?? process.platform}-${process.arch}`;
const CORE = PLATFORM === "mac-arm64" ? "mac-arm64-metal" : PLATFORM;

/** Each library's file on Linux, macOS and Windows, such as `libllama.metal.v0.9.0.dylib`. */
const FILES = {
  base: /^(lib)?ggml-base\.(so|dylib|dll)$/,
  registry: /^(lib)?ggml\..*(so|dylib|dll)$/,
  llama: /^(lib)?llama\..*(so|dylib|dll)$/,
};

/** Where an installed `@node-llama-cpp` package keeps its builds. */
function binsOf(name: string): string | undefined {
  try {
    return join(createRequire(import.meta.url).resolve(`@node-llama-cpp/${name}`), "../../bins");
  } catch {
    return undefined;
  }
}

/** The folder with llama.cpp itself, its CPU backends and, on Apple silicon, Metal. */
export function coreFolder(): string {
  const bins = binsOf(CORE);
  if (bins) return join(bins, CORE);
  throw new LaytextError(
    "ENGINE_UNAVAILABLE",
    `llama.cpp's libraries (@node-llama-cpp/${CORE}) are not installed. Install laytext with its optional dependencies, on Linux with glibc, macOS or Windows.`,
  );
}

/** The installed builds of a GPU backend, which plug into the core libraries. CUDA has one for each major version. */
export function pluginFiles(backend: "cuda" | "vulkan"): string[] {
  const name = `${PLATFORM}-${backend}`;
  const file = process.platform === "win32" ? `ggml-${backend}.dll` : `libggml-${backend}.so`;
  const [main, extra] = [binsOf(name), binsOf(`${name}-ext`)];
  return [main && join(main, name, file), extra && join(extra, name, "fallback", file)].filter((path) => path != null);
}

export function openLibrary(name: keyof typeof FILES): LibraryHandle {
  const folder = coreFolder();
  try {
    return koffi.load(join(folder, readdirSync(folder).find((file) => FILES[name].test(file)) ?? name));
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new LaytextError("ENGINE_UNAVAILABLE", `llama.cpp's libraries cannot be loaded: ${reason}`, { cause });
  }
}
