import { type Output } from "../ocr/network.ts";
import type { Window } from "./processor.ts";
export declare function openSession(path: string, threads: number): Promise<void>;
/** `picture` is a square of RGB bytes. */
export declare function runSession(inputs: Window["inputs"], picture: Uint8Array, output: string): Promise<Output>;
