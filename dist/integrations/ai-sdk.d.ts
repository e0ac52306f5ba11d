import type { Tool } from "ai";
import type { Model } from "../model.ts";
import { type Documents, type ToolName, type ToolOptions, type ToolResults } from "./tools.ts";
export type { Documents, ToolOptions, ToolResults };
type Tools = {
    [Name in ToolName]: Tool<Record<string, unknown>, ToolResults[Name]>;
};
/** Tools for the Vercel AI SDK. The agent reads the values, and each tool result's `output` has their boxes too. */
export declare function documentTools(model: Model, documents: Documents, options?: ToolOptions): Tools;
