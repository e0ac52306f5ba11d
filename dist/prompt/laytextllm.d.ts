import type { Engine } from "../llm/types.ts";
import { type Format, type Prose } from "./format.ts";
/** Reads LayoutCoT's three steps and final answer, `value [box]`, or `key [box]'s value is value [box]`. */
export declare function parseReply(reply: string): ReturnType<Prose["parse"]>;
/** For the released LayTextLLM checkpoints: a box before each word, as shares of its page. */
export declare function layTextLlmFormat(engine: Engine): Promise<Format>;
