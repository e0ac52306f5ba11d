import { type Pointer } from "./native.js";
import type { Backend, EngineOptions } from "./types.js";
export type Devices = Readonly<{
    backend: Backend;
    gpus: readonly Pointer[];
}>;
/** Registers llama.cpp's backends and picks the devices to run on. */
export declare function openDevices(wanted: NonNullable<EngineOptions["gpu"]>): Devices;
/** Threads that last. Without them llama.cpp starts new ones for each stretch of graph between two callbacks. */
export declare function createThreadPool(threads: number): Pointer;
