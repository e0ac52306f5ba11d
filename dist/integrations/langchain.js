import { tool } from "@langchain/core/tools";
import { shelfOf, toolsFor } from "./tools.js";
/** Tools for LangChain.js. The agent reads the values, and each tool message's `artifact` has their boxes too. */
export function documentTools(model, documents, options = {}) {
    const tools = toolsFor(() => model, shelfOf(documents, options));
    return Object.entries(tools).map(([name, { description, input, run, brief }]) => tool(async (values, { signal }) => {
        const result = await run(values, signal);
        return [brief(result), result];
    }, { name, description, schema: input, responseFormat: "content_and_artifact" }));
}
