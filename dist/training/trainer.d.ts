import type { JobOptions } from "../progress.ts";
/** One gradient step, with the first process's mean of each loss under its name. */
export type StepReport = Readonly<{
    step: number;
    tokens: number;
    seconds: number;
} & Record<string, number>>;
export type TrainerOptions = JobOptions & Readonly<{
    /** A file that `pack` wrote. */
    steps: string;
    /** The base's folder, with config.json and safetensors. */
    checkpoint: string;
    /** The folder for `checkpoint.pt` and `weights.safetensors`. A checkpoint that it holds is resumed. */
    out: string;
    /** Weights to begin from, as `importAdapter` or an earlier run wrote them. */
    start?: string;
    /** One for each GPU, or on a CPU for each core. Each holds its own copy of the base. */
    processes?: number;
    /** For each process. The default is one where there are several processes, and else every core. */
    threads?: number;
    /** Fuses each block's kernels, which needs a C++ compiler. */
    compile?: boolean;
    /** False leaves any GPU unused. */
    gpu?: boolean;
    python?: string;
    onStep?: (report: StepReport) => void;
}>;
/**
 * Takes the steps that `out` has not yet taken, and gives the path of the weights for `exportAdapter`.
 * An abort waits for the step under way and its checkpoint.
 */
export declare function runTrainer(options: TrainerOptions): Promise<string>;
