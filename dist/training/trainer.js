import { spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { mkdir, mkdtempDisposable } from "node:fs/promises";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { LaytextError } from "../errors.js";
import { writeFailure } from "../models/files.js";
import { readLlamaConfig } from "../models/llama-config.js";
import { findPython, trainerFile } from "./python.js";
/** How much of the trainer's error output is kept. */
const KEPT_CHARACTERS = 20_000;
/**
 * Takes the steps that `out` has not yet taken, and gives the path of the weights for `exportAdapter`.
 * An abort waits for the step under way and its checkpoint.
 */
export async function runTrainer(options) {
    const { out, signal, onProgress, onStep } = options;
    await readLlamaConfig(options.checkpoint);
    const total = await countSteps(options.steps);
    const python = await findPython(options.python, options);
    await using scratch = await mkdir(out, { recursive: true, mode: 0o700 })
        .then(() => mkdtempDisposable(resolve(out, "meeting-")))
        .catch((cause) => {
        throw writeFailure(out, cause);
    });
    signal?.throwIfAborted();
    await supervise(python, argumentsOf(options, scratch.path), options, (report) => {
        onStep?.(report);
        onProgress?.({ task: "Training", done: report.step, total, unit: "items" });
    });
    return join(out, "weights.safetensors");
}
async function countSteps(path) {
    let lines = 0;
    try {
        for await (const chunk of createReadStream(path, "latin1"))
            lines += chunk.split("\n").length - 1;
    }
    catch (cause) {
        throw new LaytextError("TRAINING_FAILED", `Cannot read the steps: ${cause.message}.`, { cause });
    }
    return lines - 1;
}
function argumentsOf({ steps, checkpoint, out, start, compile, gpu, processes = 1 }, scratch) {
    const script = [
        trainerFile("train.py"),
        ...[steps, checkpoint, out].map((path) => resolve(path)),
        "--supervised",
        ...(start ? [`--start=${resolve(start)}`] : []),
        ...(compile ? ["--compile"] : []),
        ...(gpu === false ? ["--cpu"] : []),
    ];
    if (processes === 1)
        return script;
    // The processes meet in files, because PyTorch's TCP store listens on every interface.
    return [
        ...["-m", "torch.distributed.run", `--nproc-per-node=${processes}`, "--local-addr=127.0.0.1"],
        ...["--rdzv-backend=c10d", "--rdzv-conf=store_type=file", `--rdzv-endpoint=${join(scratch, "agent")}`],
        ...[`--log-dir=${scratch}`, "--", ...script, `--store=${join(scratch, "workers")}`],
    ];
}
function environmentOf({ processes = 1, threads = processes > 1 ? 1 : undefined }) {
    const loopback = process.platform === "darwin" ? "lo0" : "lo";
    return {
        // Keeps freed activations in the process, where glibc would map each of them anew.
        MALLOC_MMAP_THRESHOLD_: "4000000000",
        MALLOC_TRIM_THRESHOLD_: "8000000000",
        ...process.env,
        ...(threads && { OMP_NUM_THREADS: String(threads) }),
        ...(process.platform !== "win32" && { GLOO_SOCKET_IFNAME: loopback, NCCL_SOCKET_IFNAME: loopback }),
        TORCH_DISABLE_SHARE_RDZV_TCP_STORE: "1",
        PYTHONDONTWRITEBYTECODE: "1",
    };
}
/** Closing the trainer's input asks it to stop. It has its own process group, so Ctrl-C reaches only the host. */
async function supervise(python, args, options, take) {
    const env = environmentOf(options);
    const child = spawn(python, args, { env, cwd: trainerFile(""), detached: true, windowsHide: true });
    const closed = once(child, "close");
    const stop = () => void child.stdin.destroy();
    options.signal?.addEventListener("abort", stop);
    let errors = "";
    child.stderr.setEncoding("utf8").on("data", (text) => {
        errors = (errors + text).slice(-KEPT_CHARACTERS);
    });
    const read = async () => {
        for await (const line of createInterface(child.stdout))
            if (line.startsWith('{"step"'))
                take(JSON.parse(line));
    };
    try {
        const [, [code, killer]] = await Promise.all([read(), closed]);
        options.signal?.throwIfAborted();
        if (code !== 0)
            throw failure(errors, killer ?? `exit code ${code}`, options.out);
    }
    finally {
        options.signal?.removeEventListener("abort", stop);
        stop();
        child.stdout.resume();
        await closed.catch(() => { });
    }
}
/** Names the first exception: those after it are other processes noticing that one has gone. */
function failure(errors, ending, out) {
    const exception = /^(?:\[rank\d+\]: )?([\w.]*(?:Error|Exception): .+)/m.exec(errors)?.[1];
    const killed = /SIGKILL/.test(ending + errors) && "it was killed, as happens when memory runs out";
    const message = `The trainer stopped: ${killed || exception || ending}. Any checkpoint in ${out} is kept.`;
    return new LaytextError("TRAINING_FAILED", message, { cause: errors });
}
