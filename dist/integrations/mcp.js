import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { failureOf } from "../errors.js";
import { version } from "../manifest.js";
import { walk } from "../readers/walk.js";
import { toolsFor } from "./tools.js";
const MOST_LISTED = 200;
function listing({ roots, locate }) {
    return {
        description: `Lists up to ${MOST_LISTED} of the documents that the other tools can read.`,
        input: z.object({ containing: z.string().optional().describe("Only paths that contain this text") }),
        async run({ containing = "" }, signal) {
            const documents = [];
            for (const root of roots) {
                for await (const path of walk(root)) {
                    signal?.throwIfAborted();
                    if (!path.toLowerCase().includes(containing.toLowerCase()) || !(await locate(path)))
                        continue;
                    if (documents.length === MOST_LISTED)
                        return { documents, more: true };
                    documents.push(path);
                }
            }
            return { documents, more: false };
        },
        brief: (result) => JSON.stringify(result),
    };
}
async function call({ run, brief }, input, signal) {
    try {
        const result = (await run(input, signal));
        return { content: [{ type: "text", text: brief(result) }], structuredContent: result };
    }
    catch (error) {
        const { code, message } = failureOf(error);
        return { content: [{ type: "text", text: `${code}: ${message}` }], isError: true };
    }
}
/** Serves the tools on standard input and output until it is closed. */
export function serveMcp(model, folders) {
    const tools = { list_documents: listing(folders), ...toolsFor(model, folders) };
    return serveStdio(() => {
        const server = new McpServer({ name: "laytext", version });
        for (const [name, tool] of Object.entries(tools)) {
            const annotations = { readOnlyHint: true, openWorldHint: false };
            server.registerTool(name, { description: tool.description, inputSchema: tool.input, annotations }, (input, context) => call(tool, input, context.mcpReq.signal));
        }
        return server;
    });
}
