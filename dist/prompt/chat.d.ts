import type { Engine } from "../llm/types.js";
import { type Format } from "./format.js";
/** For any chat model without an adapter: the page as text laid out with spaces and line breaks. */
export declare function chatFormat(engine: Engine): Promise<Format>;
