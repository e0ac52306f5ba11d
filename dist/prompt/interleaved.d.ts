import type { Box } from "../document/types.ts";
import type { Tokenizer } from "../llm/types.ts";
import { type Format } from "./format.ts";
export declare const OPENING = "Document:";
export declare const NEXT_QUESTION = "\n\nQuestion:";
/** The `laytext-1` format of our adapters: each phrase's box, then its text. `docs/prompt.md` spells it out. */
export declare function interleavedFormat(tokenizer: Tokenizer): Promise<Format>;
/** A box, in shares of its frame, as the model writes it: four numbers of three digits. */
export declare function spellBox(box: Box): string;
export declare function parseBox(text: string): Box | undefined;
