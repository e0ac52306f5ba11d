import { shelfOf, toolsFor, } from "./tools.js";
function wrap({ description, input, run, brief }) {
    return {
        description,
        inputSchema: input,
        execute: (values, { abortSignal }) => run(values, abortSignal),
        toModelOutput: ({ output }) => ({ type: "text", value: brief(output) }),
    };
}
/** Tools for the Vercel AI SDK. The agent reads the values, and each tool result's `output` has their boxes too. */
export function documentTools(model, documents, options = {}) {
    const tools = toolsFor(() => model, shelfOf(documents, options));
    return {
        ask_document: wrap(tools.ask_document),
        extract_document: wrap(tools.extract_document),
        classify_document: wrap(tools.classify_document),
    };
}
