import { type Pointer } from "./native.ts";
import type { Backend, EngineOptions } from "./types.ts";
export type Devices = Readonly<{
    backend: Backend;
    gpus: readonly Pointer[];
}>;
/** Registers llama.cpp's backends and picks the devices to run on, among the backends that have not `failed`. */
export declare function openDevices(wanted: NonNullable<EngineOptions["gpu"]>, failed?: readonly Backend[]): Devices;
/** Threads that last. Without them llama.cpp starts new ones for each stretch of graph between two callbacks. */
export declare function createThreadPool(threads: number): Pointer;
