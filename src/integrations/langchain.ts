import { type StructuredToolInterface, tool } from "@langchain/core/tools";
import type { Model } from "../model.ts";
import { type Documents, type DocumentTool, shelfOf, type ToolOptions, type ToolResults, toolsFor } from "./tools.ts";

export type { Documents, ToolOptions, ToolResults };

/** Tools for LangChain.js. The agent reads the values, and each tool message's `artifact` has their boxes too. */
export function documentTools(
  model: Model,
  documents: Documents,
  options: ToolOptions = {},
): StructuredToolInterface[] {
  const tools: Record<string, DocumentTool> = toolsFor(() => model, shelfOf(documents, options));
  return Object.entries(tools).map(([name, { description, input, run, brief }]) =>
    tool(
      async (values, { signal }) => {
        const result = await run(values, signal);
        return [brief(result), result];
      },
      { name, description, schema: input, responseFormat: "content_and_artifact" },
    ),
  );
}
