import { openDevices } from "./devices.js";
import { type ContextSettings, type Step } from "./protocol.js";
declare const methods: {
    openDevices(gpu: Parameters<typeof openDevices>[0]): import("./types.js").Backend;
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
    run: (step: Step) => import("./protocol.js").SpanResult[];
};
export type Methods = typeof methods;
export {};
