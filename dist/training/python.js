import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { LaytextError } from "../errors.js";
import { exists } from "../models/files.js";
import { cacheDir } from "../models/settings.js";
export const trainerFile = (name) => fileURLToPath(new URL(`../../trainer/${name}`, import.meta.url));
const REQUIREMENTS = trainerFile("requirements.txt");
const WINDOWS = process.platform === "win32";
const OLDEST = [3, 15];
const CHECK_VERSION = `import sys
if sys.version_info < (${OLDEST}): sys.exit("it is Python " + sys.version.split()[0])`;
/** Finds the packages without the seconds that importing them takes. */
const CHECK = `${CHECK_VERSION}
import importlib.util as u
sys.exit(", ".join(f"it lacks {name}" for name in ("torch", "safetensors", "numpy") if not u.find_spec(name)) or 0)`;
/** Runs Python to its end, in the trainer's folder since it imports from where it runs. A failure says in one line how to provide one. */
async function run(python, args, failure, signal) {
    try {
        await promisify(execFile)(python, args, { signal, cwd: trainerFile(""), windowsHide: true });
    }
    catch (cause) {
        signal?.throwIfAborted();
        const { stderr, code } = cause;
        const reason = stderr?.trim().split("\n").at(-1) || (code === "ENOENT" ? `there is no ${python}` : `exit ${code}`);
        const advice = `Run \`pip install -r ${REQUIREMENTS}\` in Python ${OLDEST.join(".")} or later, and set LAYTEXT_PYTHON to that Python.`;
        throw new LaytextError("TRAINING_FAILED", `${failure} (${reason}). ${advice}`, { cause });
    }
}
/** A Python that can run the trainer: `given`, LAYTEXT_PYTHON, or one that is set up in the cache folder once. */
export async function findPython(given, options = {}) {
    const named = given || process.env.LAYTEXT_PYTHON?.trim() || (await ownPython(options));
    const python = named === basename(named) ? named : resolve(named);
    await run(python, ["-c", CHECK], `Cannot train with ${python}`, options.signal);
    return python;
}
async function ownPython({ signal, onProgress }) {
    const key = createHash("sha256")
        .update(await readFile(REQUIREMENTS))
        .digest("hex");
    const folder = join(cacheDir(), `python-${key.slice(0, 12)}`);
    const [python, ready] = [join(folder, WINDOWS ? "Scripts/python.exe" : "bin/python"), join(folder, "ready")];
    if ((await exists(ready)) && (await exists(python)))
        return python;
    const system = WINDOWS ? "python" : "python3";
    await run(system, ["-c", CHECK_VERSION], `Cannot train with ${system}`, signal);
    onProgress?.({ task: `Installing PyTorch into ${folder}, which takes gigabytes`, done: 0, total: 0, unit: "bytes" });
    const failure = `Cannot set up Python in ${folder}`;
    await run(system, ["-m", "venv", "--clear", folder], failure, signal);
    await run(python, ["-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", REQUIREMENTS], failure, signal);
    await writeFile(ready, "");
    return python;
}
