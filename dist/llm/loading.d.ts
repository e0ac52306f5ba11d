import type { Blame, EngineProcess } from "./process.ts";
export declare const CANNOT_START: Blame;
export type ModelFacts = Awaited<ReturnType<typeof loadModel>>;
export declare function loadModel(worker: EngineProcess, path: string, vocabularyOnly: boolean): Promise<{
    width: number;
    layers: number;
    trainedLength: number;
    pieces: Readonly<{
        bytes: Uint8Array;
        offsets: Uint32Array;
    }>;
    chat: Readonly<{
        template: string | undefined;
        start: string;
        end: string;
        endTokens: readonly number[];
    }>;
}>;
export declare function loadLora(worker: EngineProcess, path: string): Promise<void>;
