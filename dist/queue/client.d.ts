import type { Outcome } from "../tasks/extract.ts";
import { type Order } from "./protocol.ts";
export type QueueClient = Readonly<{
    hasWorkers(): Promise<boolean>;
    extract(order: Order): Promise<Outcome>;
    /** Withdraws the orders that are still waiting. */
    close(): Promise<void>;
}>;
export declare function openQueue(url: string, signal: AbortSignal): Promise<QueueClient>;
