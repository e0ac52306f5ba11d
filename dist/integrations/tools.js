import { z } from "zod";
import { LaytextError } from "../errors.js";
import { isFileInput } from "../readers/bytes.js";
import { rememberingReader } from "../remote/documents.js";
import { SentSchema, schemaOf } from "../remote/schema.js";
/** Below this, an extracted value is pointed out to the agent. */
const DOUBTFUL = 0.9;
const rounded = (confidence) => Math.round(100 * confidence) / 100;
/** Holds only what the application handed over: a name is looked up, and never read as a path. */
export function shelfOf(documents, options) {
    const [inputs, read] = [new Map(Object.entries(documents)), rememberingReader(options)];
    const naming = `One of ${JSON.stringify([...inputs.keys()])}`;
    return {
        naming,
        async open(name, signal) {
            if (!inputs.has(name))
                throw new LaytextError("INVALID_ARGUMENT", `There is no such document. ${naming}.`);
            const input = inputs.get(name);
            return [await read(input, { signal }), { ...options, signal, image: isFileInput(input) ? input : undefined }];
        },
    };
}
export function toolsFor(model, { naming, open }) {
    const document = z.string().describe(naming);
    return {
        ask_document: {
            description: "Answers questions about a receipt, invoice or form with words printed on it. Ask for one short fact in each " +
                "question, and send all questions in one call. The answer is null where the document does not say.",
            input: z.object({ document, questions: z.array(z.string()).min(1).max(100) }),
            async run({ document, questions }, signal) {
                const [read, options] = await open(document, signal);
                const answers = await (await model()).ask(read, questions, options);
                return { document, answers: answers.map((answer, index) => ({ question: questions[index], ...answer })) };
            },
            brief: ({ answers }) => JSON.stringify(answers.map(({ question, text, confidence }) => ({
                question,
                answer: text,
                confidence: rounded(confidence),
            }))),
        },
        extract_document: {
            description: "Extracts typed fields and line items from a receipt, invoice or form. A field that it lacks is null, and " +
                "`doubtful` gives the confidence of the values that should be checked.",
            input: z.object({ document, schema: SentSchema }),
            async run({ document, schema }, signal) {
                const [read, options] = await open(document, signal);
                return { document, ...(await (await model()).extract(read, schemaOf(schema), options)) };
            },
            brief({ ok, data, fields, issues }) {
                const unsure = Object.entries(fields).filter(([, { confidence }]) => confidence < DOUBTFUL);
                const doubtful = Object.fromEntries(unsure.map(([path, { confidence }]) => [path, rounded(confidence)]));
                return JSON.stringify({ ok, data, doubtful, issues });
            },
        },
        classify_document: {
            description: "Says which of the given kinds a document is, such as receipt, invoice or letter.",
            input: z.object({ document, labels: z.array(z.string()).min(2).max(100) }),
            async run({ document, labels }, signal) {
                const [read, options] = await open(document, signal);
                return { document, ...(await (await model()).classify(read, labels, options)) };
            },
            brief: ({ label, confidence }) => JSON.stringify({ label, confidence: rounded(confidence) }),
        },
    };
}
