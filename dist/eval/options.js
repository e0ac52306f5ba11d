import { z } from "zod";
import { LaytextError } from "../errors.js";
function isPattern(source) {
    try {
        return Boolean(new RegExp(source));
    }
    catch {
        return false;
    }
}
const Text = z.string().min(1);
const Options = z
    .strictObject({
    signal: z.instanceof(AbortSignal),
    onProgress: z.function(),
    tasks: z.array(z.enum(["questions", "fields", "class"])).min(1),
    schema: z.unknown(),
    wordings: z.record(Text, Text),
    fields: z.array(Text).min(1),
    source: z.enum(["text", "images", "file"]),
    scoreNotInText: z.boolean(),
    layout: z.union([z.instanceof(RegExp), Text.refine(isPattern, "Not a regular expression")]),
    limit: z.int().positive(),
    seed: z.int(),
    records: Text,
    locale: Text,
    threads: z.int().positive(),
    ocrDir: Text,
})
    .partial()
    .refine(({ schema, wordings }) => !(schema && wordings), "Give either schema or wordings");
export function checkOptions(options) {
    const issue = Options.safeParse(options).error?.issues[0];
    if (!issue)
        return;
    throw new LaytextError("INVALID_ARGUMENT", `Invalid ${["options", ...issue.path].join(".")}: ${issue.message}.`);
}
