import type { Model } from "../model.ts";
import type { ModelFlags } from "./flags.ts";
import type { Job } from "./terminal.ts";
/**
 * Lends `use` the model that the flags name, and frees it afterwards. It loads when first asked for, so a mistake in
 * the arguments shows before any download.
 */
export declare function withModel<T>(flags: ModelFlags, job: Job, use: (get: () => Promise<Model>) => Promise<T>): Promise<T>;
