import { open, realpath } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { LaytextError } from "../errors.js";
import { readDocument } from "../readers/index.js";
import { picturesOf, readDataset } from "./dataset.js";
import { checkOptions } from "./options.js";
import { summarise, summariseBy } from "./scores.js";
import { survey } from "./survey.js";
import { tasksOf } from "./tasks.js";
/** Faults of one document. Any other error would repeat on every document, so it ends the run. */
const DOCUMENT_FAULTS = new Set([
    "FILE_NOT_FOUND",
    "FILE_UNREADABLE",
    "UNSUPPORTED_FORMAT",
    "INVALID_DOCUMENT",
    "INCOMPLETE_DOCUMENT",
    "PAGE_UNREADABLE",
    "PASSWORD_REQUIRED",
    "LIMIT_EXCEEDED",
    "CONTEXT_OVERFLOW",
]);
/** Scores a model on a labelled data set, a `.jsonl` or `.jsonl.gz` file. */
export async function evaluate(model, path, options = {}) {
    checkOptions(options);
    const found = await survey(path, options);
    const file = options.records ? await openRecords(options.records, path) : undefined;
    const records = [];
    const failures = [];
    const started = performance.now();
    try {
        let index = 0;
        for await (const labelled of readDataset(path)) {
            options.signal?.throwIfAborted();
            if (!found.chosen.has(index++))
                continue;
            const { id, layout } = labelled;
            const { judgements, failure } = await judge(model, labelled, tasksOf(labelled, found, options), dirname(path), options);
            if (failure)
                failures.push(failure);
            records.push(judgements.map((judgement) => ({ id, layout, ...judgement })));
            await file?.appendFile(records
                .at(-1)
                .map((record) => `${JSON.stringify(record)}\n`)
                .join(""));
            options.onProgress?.({ task: `Scoring ${path}`, done: records.length, total: found.chosen.size, unit: "items" });
            if (records.length === found.chosen.size)
                break;
        }
    }
    finally {
        await file?.close();
    }
    const seconds = (performance.now() - started) / 1000;
    return { documents: records.length, failures, ...tabulate(records.flat()), seconds };
}
function tabulate(records) {
    return {
        overall: summarise(records),
        byKind: summariseBy(records, ({ kind }) => kind),
        byField: summariseBy(records, ({ kind, name }) => (kind === "fields" || kind === "cells" ? name : undefined)),
        byLayout: summariseBy(records, ({ layout }) => layout),
    };
}
async function judge(model, labelled, tasks, folder, options) {
    try {
        const document = await read(labelled, folder, options);
        const judgements = [];
        const call = { signal: options.signal, locale: options.locale, image: picturesOf(labelled, folder) };
        for (const task of tasks)
            judgements.push(await task.run(model, document, call));
        return { judgements: judgements.flat() };
    }
    catch (error) {
        if (!(error instanceof LaytextError))
            throw error;
        const ownSchemaRefused = error.code === "UNSUPPORTED_SCHEMA" && labelled.schema && !options.schema;
        if (!DOCUMENT_FAULTS.has(error.code) && !ownSchemaRefused)
            throw error;
        return {
            judgements: tasks.flatMap((task) => task.unanswered()).map((judgement) => ({ ...judgement, score: 0 })),
            failure: { id: labelled.id, code: error.code, message: error.message },
        };
    }
}
async function read({ pages, file }, folder, options) {
    const { source, signal, threads, ocrDir } = options;
    const readFile = (name) => readDocument(resolve(folder, name), { signal, threads, ocrDir });
    if (source === "file" || pages.length === 0)
        return readFile(file);
    if (source !== "images")
        return readDocument({ pages }, { signal });
    const scanned = [];
    for (const { image } of pages)
        scanned.push(...(await readFile(image)).pages);
    return { pages: scanned };
}
async function openRecords(path, dataset) {
    if ((await realpath(path).catch(() => path)) === (await realpath(dataset))) {
        throw new LaytextError("INVALID_ARGUMENT", `The records would overwrite the data set ${dataset}. Name another file.`);
    }
    return open(path, "w").catch((cause) => {
        throw new LaytextError("INVALID_ARGUMENT", `Cannot write the records to ${path} (${cause.code}).`, { cause });
    });
}
