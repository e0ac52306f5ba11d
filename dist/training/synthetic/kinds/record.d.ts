import { type Block } from "../layout.ts";
import { type Pen } from "../pen.ts";
/** A typed office form in English whose keys are all made up, so that only the page can answer for them. */
export declare function record(pen: Pen): Block;
