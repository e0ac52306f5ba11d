import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { failureOf } from "../errors.ts";
import { version } from "../manifest.ts";
import type { Model } from "../model.ts";
import { walk } from "../readers/walk.ts";
import type { Folders } from "./folders.ts";
import { type DocumentTool, toolsFor } from "./tools.ts";

const MOST_LISTED = 200;

function listing({ roots, locate }: Folders): DocumentTool {
  return {
    description: `Lists up to ${MOST_LISTED} of the documents that the other tools can read.`,
    input: z.object({ containing: z.string().optional().describe("Only paths that contain this text") }),
    async run({ containing = "" }: { containing?: string }, signal) {
      const documents: string[] = [];
      for (const root of roots) {
        for await (const path of walk(root)) {
          signal?.throwIfAborted();
          if (!path.toLowerCase().includes(containing.toLowerCase()) || !(await locate(path))) continue;
          if (documents.length === MOST_LISTED) return { documents, more: true };
          documents.push(path);
        }
      }
      return { documents, more: false };
    },
    brief: (result) => JSON.stringify(result),
  };
}

async function call({ run, brief }: DocumentTool, input: unknown, signal: AbortSignal): Promise<CallToolResult> {
  try {
    const result = (await run(input, signal)) as Record<string, unknown>;
    return { content: [{ type: "text", text: brief(result) }], structuredContent: result };
  } catch (error) {
    const { code, message } = failureOf(error);
    return { content: [{ type: "text", text: `${code}: ${message}` }], isError: true };
  }
}

/** Serves the tools on standard input and output until it is closed. */
export function serveMcp(model: () => Promise<Model>, folders: Folders): Readonly<{ close(): Promise<void> }> {
  const tools: Record<string, DocumentTool> = { list_documents: listing(folders), ...toolsFor(model, folders) };
  return serveStdio(() => {
    const server = new McpServer({ name: "laytext", version });
    for (const [name, tool] of Object.entries(tools)) {
      const annotations = { readOnlyHint: true, openWorldHint: false };
      server.registerTool(
        name,
        { description: tool.description, inputSchema: tool.input, annotations },
        (input, context) => call(tool, input, context.mcpReq.signal),
      );
    }
    return server;
  });
}
