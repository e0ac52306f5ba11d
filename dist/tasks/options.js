import { z } from "zod";
import { LaytextError } from "../errors.js";
import { isFileInput } from "../readers/bytes.js";
/** The model sees this many of the latest turns. */
const REMEMBERED_TURNS = 4;
const Corners = z
    .tuple([z.number(), z.number(), z.number(), z.number()])
    .refine(([left, top, right, bottom]) => left < right && top < bottom, "Expected left < right and top < bottom");
const Text = z.string().nullable();
const Question = z.string().trim().min(1, "Expected some text");
const Callback = z.custom((value) => typeof value === "function", "Expected a function").optional();
const Options = z.object({
    image: z
        .custom((value) => [value].flat().every(isFileInput), "Expected a path, bytes or a Blob")
        .optional(),
    onAnswer: Callback,
    onField: Callback,
    signal: z.instanceof(AbortSignal).optional(),
    explain: z.boolean().optional(),
    coordinates: z.boolean().optional(),
    present: z.boolean().optional(),
    region: z
        .preprocess((region) => (Array.isArray(region) ? { box: region } : region), z.object({ page: z.int().positive().optional(), box: Corners }))
        .optional(),
    history: z
        .array(z.object({
        question: z.string(),
        answer: z.union([Text, z.object({ text: Text }).transform(({ text }) => text)]),
    }))
        .transform((turns) => turns.slice(-REMEMBERED_TURNS))
        .optional(),
});
export function checked(name, schema, value) {
    const result = schema.safeParse(value);
    if (result.success)
        return result.data;
    const { path, message } = result.error.issues[0];
    throw new LaytextError("INVALID_ARGUMENT", `Invalid ${[name, ...path].join(".")}: ${message}.`);
}
export const checkOptions = (options) => checked("options", Options, options);
export const checkQuestions = (questions) => checked("questions", z.array(Question), questions);
const Labels = z
    .array(z.string().regex(/\S/, "Expected some text"))
    .min(2)
    .refine((labels) => new Set(labels).size === labels.length, "Expected different labels");
export const checkLabels = (labels) => checked("labels", Labels, labels);
