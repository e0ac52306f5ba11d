import type { Tool } from "ai";
import type { Model } from "../model.ts";
import {
  type Documents,
  type DocumentTool,
  shelfOf,
  type ToolName,
  type ToolOptions,
  type ToolResults,
  toolsFor,
} from "./tools.ts";

export type { Documents, ToolOptions, ToolResults };

type Tools = { [Name in ToolName]: Tool<Record<string, unknown>, ToolResults[Name]> };

function wrap<Result>({ description, input, run, brief }: DocumentTool<Result>) {
  return {
    description,
    inputSchema: input,
    execute: (values: unknown, { abortSignal }: { abortSignal?: AbortSignal }) => run(values, abortSignal),
    toModelOutput: ({ output }: { output: Result }) => ({ type: "text" as const, value: brief(output) }),
  };
}

/** Tools for the Vercel AI SDK. The agent reads the values, and each tool result's `output` has their boxes too. */
export function documentTools(model: Model, documents: Documents, options: ToolOptions = {}): Tools {
  const tools = toolsFor(() => model, shelfOf(documents, options));
  return {
    ask_document: wrap(tools.ask_document),
    extract_document: wrap(tools.extract_document),
    classify_document: wrap(tools.classify_document),
  };
}
