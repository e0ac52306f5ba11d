import { openDevices } from "./devices.ts";
import { type ContextSettings, type Step } from "./protocol.ts";
declare const methods: {
    openDevices(...choice: Parameters<typeof openDevices>): import("./types.ts").Backend;
    loadModel(path: string, vocabularyOnly: boolean): {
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
    };
    loadLora(path: string): void;
    createContext(settings: ContextSettings): void;
    tokenize: (texts: readonly string[]) => number[][];
    tokenizeTemplate: (text: string) => number[];
    run: (step: Step) => import("./protocol.ts").SpanResult[];
};
export type Methods = typeof methods;
export {};
