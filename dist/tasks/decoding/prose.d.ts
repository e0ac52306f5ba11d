import type { Format, Prose } from "../../prompt/format.ts";
import { type Spans } from "../../prompt/spans.ts";
import type { Branch } from "./branch.ts";
import { type Finding } from "./finding.ts";
/** The bound in LayTextLLM's own inference. */
export declare const MAX_PROSE_TOKENS = 512;
/** Places a parsed reply on the page. The boxes that the model wrote say which occurrence it read. */
export declare function groundProse({ text, box, region }: ReturnType<Prose["parse"]>, spans: Spans, probability: number): Finding;
/** Lets the model write its whole reply, for a format in which that holds steps or boxes beside the value. */
export declare function readProse(branch: Branch, spans: Spans, format: Format): Promise<Finding>;
