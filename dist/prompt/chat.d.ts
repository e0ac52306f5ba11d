import type { Engine } from "../llm/types.ts";
import { type Format } from "./format.ts";
/** For any chat model without an adapter: the page as text laid out with spaces and line breaks. */
export declare function chatFormat(engine: Engine): Promise<Format>;
