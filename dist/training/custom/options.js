import { z } from "zod";
import { LaytextError } from "../../errors.js";
import { checked } from "../../tasks/options.js";
import { DEFAULT_SCHEMA_LIMITS } from "../../tasks/schema/limits.js";
import { planSchema } from "../../tasks/schema/plan.js";
import { jsonSchemaOf } from "../../tasks/schema/source.js";
import { customsOf } from "../../tasks/values/locale.js";
const Text = z.string().min(1);
const Count = z.int().positive();
const callback = () => z.custom((value) => typeof value === "function", "Expected a function").optional();
const Options = z.strictObject({
    out: Text,
    model: Text.optional(),
    adapter: Text.or(z.literal(false)).optional(),
    encoder: Text.optional(),
    schema: z.custom().optional(),
    locale: Text.optional(),
    holdOut: z.number().min(0).lt(1).default(0.15),
    epochs: Count.max(1000).optional(),
    rate: z.number().positive().max(0.1).default(5e-4),
    replay: z.number().min(0).max(0.9).default(0.25),
    warmUp: z.number().min(0).max(100).default(1),
    linkQuestion: Text.includes("{}").optional(),
    seed: z.int32().nonnegative().default(1),
    processes: Count.max(256).optional(),
    compile: z.boolean().optional(),
    python: Text.optional(),
    gpu: z.enum(["auto", "cuda", "metal", "vulkan"]).or(z.literal(false)).optional(),
    threads: Count.optional(),
    password: z.string().optional(),
    ocrDir: Text.optional(),
    signal: z.instanceof(AbortSignal).optional(),
    onProgress: callback(),
    onData: callback(),
});
export function settingsOf(options) {
    const { schema, ...settings } = checked("options", Options, options);
    if (settings.locale)
        customsOf(settings.locale);
    if (schema !== undefined)
        planSchema(schema);
    if (settings.encoder && settings.adapter) {
        throw new LaytextError("INVALID_ARGUMENT", "With an encoder, training begins a new adapter. Name none.");
    }
    // Generated pages have no pictures for an encoder to see.
    if (settings.encoder)
        Object.assign(settings, { adapter: false, replay: 0, warmUp: 0 });
    return { ...settings, schema: schema && jsonSchemaOf(schema, DEFAULT_SCHEMA_LIMITS) };
}
