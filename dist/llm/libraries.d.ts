import { type LibraryHandle } from "koffi";
/** Each library's file on Linux, macOS and Windows, such as `libllama.metal.v0.9.0.dylib`. */
declare const FILES: {
    base: RegExp;
    registry: RegExp;
    llama: RegExp;
};
/** The folder with llama.cpp itself, its CPU backends and, on Apple silicon, Metal. */
export declare function coreFolder(): string;
/** The installed builds of a GPU backend, which plug into the core libraries. CUDA has one for each major version. */
export declare function pluginFiles(backend: "cuda" | "vulkan"): string[];
export declare function openLibrary(name: keyof typeof FILES): LibraryHandle;
export {};
