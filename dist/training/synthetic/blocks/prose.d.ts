import { type Block } from "../layout.ts";
import { type Pen } from "../pen.ts";
import type { Source } from "../wording/forms.ts";
/** Paragraphs that state a few facts, with questions on them and on facts that they leave out. */
export declare function paragraphs(source: Source, facts: number, width?: number): Block[];
export declare function headline(pen: Pen): string;
