import { type StructuredToolInterface } from "@langchain/core/tools";
import type { Model } from "../model.ts";
import { type Documents, type ToolOptions, type ToolResults } from "./tools.ts";
export type { Documents, ToolOptions, ToolResults };
/** Tools for LangChain.js. The agent reads the values, and each tool message's `artifact` has their boxes too. */
export declare function documentTools(model: Model, documents: Documents, options?: ToolOptions): StructuredToolInterface[];
