import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { addProjectors } from "../encoders/export/index.js";
import { encoderBeside, NETWORK_FILE } from "../encoders/folder.js";
import { LaytextError } from "../errors.js";
import { evaluate } from "../eval/index.js";
import { openTokenizer } from "../llm/tokenizer.js";
import { DEFAULT_ADAPTER, load } from "../load.js";
import { checkBase, fingerprint, readAdapter } from "../models/adapter.js";
import { CONVERTED_ADAPTER, resolveBase, resolveCheckpoint } from "../models/base.js";
import { exportAdapter } from "../models/export-adapter.js";
import { exists } from "../models/files.js";
import { importAdapter } from "../models/import-adapter.js";
import { interleavedFormat } from "../prompt/interleaved.js";
import { checked } from "../tasks/options.js";
import { sheetsOf } from "../tasks/sheets.js";
import { calibrateFrom } from "./calibrate.js";
import { datasetLine, holdOut, openCorpus, readCorpus } from "./custom/corpus.js";
import { encodeAll, resolveEncoder } from "./custom/encoded.js";
import { exercisesOf } from "./custom/lessons.js";
import { settingsOf } from "./custom/options.js";
import { digestOf, digestOfFile, Run } from "./custom/run.js";
import { findPython } from "./python.js";
import { runTrainer } from "./trainer.js";
const [HELD_OUT, BEFORE, START] = ["held-out.jsonl", "before.json", "start.safetensors"];
/**
 * Trains an adapter on a folder of documents with their values, or on a data set. Called again with the same
 * data and options, it resumes.
 */
export async function train(data, options) {
    const settings = settingsOf(options);
    const corpus = await openCorpus(checked("data", z.string().min(1), data), settings);
    const run = await Run.open(settings.out);
    const start = await resolveStart(run, settings);
    const python = await findPython(settings.python, settings);
    const { entries, skipped } = await readCorpus(corpus, run, settings);
    const { summary, steps } = await prepare(run, start, entries, skipped, settings);
    const score = async (adapter, records) => summary.heldOut > 0 ? await scoreHeldOut(run, start.model, adapter, records, settings) : null;
    const before = await run.keep(BEFORE, () => score(start.adapter?.path ?? false, "answers-before.jsonl"));
    const adapter = await fit(run, start, steps, { ...settings, python });
    const after = await score(adapter, "answers-after.jsonl");
    if (after)
        await calibrateFrom(adapter, [run.path("answers-after.jsonl")]);
    const report = { adapter, ...summary, before, after };
    await run.write("report.json", JSON.stringify(report, null, 2));
    return report;
}
/** Chooses as `load` does. */
async function resolveStart(run, settings) {
    let adapter = settings.adapter === false ? undefined : await readAdapter(settings.adapter ?? DEFAULT_ADAPTER);
    const source = settings.model ?? adapter?.base.name;
    const checkpoint = await resolveCheckpoint(source, settings);
    const { path: model, name } = await resolveBase(source, settings);
    if (!settings.adapter && (await fingerprint(model)) !== adapter?.base.fingerprint)
        adapter = undefined;
    if (adapter)
        await checkBase(adapter, model);
    const encoder = settings.encoder && (await resolveEncoder(settings.encoder, run, settings));
    return { name: adapter?.base.name ?? name, checkpoint, model, adapter, encoder };
}
/** Everything that decides what is learnt. How many processes learn it may change. */
async function identityOf({ model, adapter, encoder }, entries, settings) {
    const { locale, holdOut, epochs, rate, replay, warmUp, seed } = settings;
    return {
        data: digestOf(entries.map(({ document: _, image: __, ...labels }) => digestOf(JSON.stringify(labels))).join()),
        model: await fingerprint(model),
        adapter: adapter && (await digestOfFile(adapter.path)),
        encoder: encoder && (await digestOfFile(join(encoder, NETWORK_FILE))),
        ...{ locale, holdOut, epochs, rate, replay, warmUp, seed },
    };
}
/** Finds the labels on the pages, and writes the held-out data set and the steps unless the run has them. */
async function prepare(run, start, entries, skipped, settings) {
    const { STEPS_FILE, writeSteps } = await import("./custom/steps.js");
    await run.commit(await identityOf(start, entries, settings), [STEPS_FILE, BEFORE]);
    const held = holdOut(entries, settings.holdOut, settings.seed);
    const tokenizer = await openTokenizer(start.model);
    try {
        const format = await interleavedFormat(tokenizer);
        const [exercises, untaught] = [[], []];
        for (const [index, entry] of entries.entries()) {
            settings.signal?.throwIfAborted();
            const found = await exercisesOf(entry, format, settings.locale);
            const sheets = sheetsOf(entry.document, entry.image, { password: settings.password, signal: settings.signal });
            if (!held.has(entry) && found.exercises.length > 0)
                exercises.push(found.exercises.map((one) => ({ ...one, sheets })));
            untaught.push(found.untaught);
            settings.onProgress?.({ task: "Finding the values", done: index + 1, total: entries.length, unit: "items" });
        }
        const summary = { trained: exercises.length, heldOut: held.size, untaught: untaught.flat(), skipped };
        await run.write("data.json", JSON.stringify(summary, null, 2));
        settings.onData?.(summary);
        if (exercises.length === 0) {
            throw new LaytextError("INVALID_DATASET", `No document has a value to train on. ${run.path("data.json")} says why.`);
        }
        await run.write(HELD_OUT, [...held].map(datasetLine));
        if (!(await exists(run.path(STEPS_FILE)))) {
            const all = start.encoder
                ? await encodeAll(exercises.flat(), start.encoder, tokenizer, run, settings)
                : exercises.flat();
            await writeSteps(run, all, format, start.adapter, settings);
        }
        return { summary, steps: run.path(STEPS_FILE) };
    }
    finally {
        await tokenizer.dispose();
    }
}
/** Takes the steps, and gives the path of the adapter. */
async function fit(run, { name, checkpoint, model, adapter, encoder }, steps, settings) {
    const { processes, threads, compile, python, gpu, signal, onProgress } = settings;
    if (adapter)
        await importAdapter(adapter.path, model, run.path(START));
    const weights = await runTrainer({
        ...{ steps, checkpoint, out: run.folder, start: adapter && run.path(START) },
        ...{ processes, threads, compile, python, gpu: gpu !== false, signal, onProgress },
        onStep: (report) => appendFileSync(run.path("losses.jsonl"), `${JSON.stringify(report)}\n`),
    });
    const [out, id] = [run.path(CONVERTED_ADAPTER), encoder && (await digestOfFile(weights))];
    if (encoder)
        await addProjectors(encoder, weights, encoderBeside(out), id);
    await exportAdapter(weights, model, out, { baseName: name, encoder: id });
    return out;
}
async function scoreHeldOut(run, base, adapter, records, settings) {
    const { gpu, threads, locale, signal, onProgress } = settings;
    await run.write(records, "");
    await using model = await load({ model: base, adapter, gpu, threads, signal });
    return await evaluate(model, run.path(HELD_OUT), { records: run.path(records), locale, signal, onProgress });
}
