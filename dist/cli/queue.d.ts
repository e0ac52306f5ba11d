import type { Schema } from "../tasks/extract.ts";
import type { Steps } from "./batch.ts";
import type { TaskFlags } from "./flags.ts";
import type { Job } from "./terminal.ts";
export declare const QUEUE_PACKAGES = "bullmq ioredis";
/** Lends `use` the steps that have workers do the extracting. */
export declare function withQueue(url: string, given: Schema, { locale, password, pages }: TaskFlags, { signal, note }: Job, use: (steps: Steps<Uint8Array>) => Promise<void>): Promise<void>;
