import type { JobOptions } from "../progress.ts";
export declare const trainerFile: (name: string) => string;
/** A Python that can run the trainer: `given`, LAYTEXT_PYTHON, or one that is set up in the cache folder once. */
export declare function findPython(given: string | undefined, options?: JobOptions): Promise<string>;
