import type { Model } from "../model.ts";
import { type GuardSettings } from "./guards.ts";
export type ServerSettings = GuardSettings & Readonly<{
    port: number;
    threads?: number;
}>;
/** `close` lets the requests in progress finish. */
export type Listening = Readonly<{
    url: string;
    close(): Promise<void>;
}>;
export declare function checkSettings({ host, port, key }: ServerSettings): void;
export declare function listen(model: Model, settings: ServerSettings): Promise<Listening>;
