import { type Finding } from "../../tasks/decoding/finding.ts";
import type { EncodedPage, WindowRows } from "../encoder.ts";
/** The likeliest span of a window, widened to whole words. A model says that there is none by pointing at row 0. */
export declare function spanOf(page: EncodedPage, { rows, offset, first, count }: WindowRows): Finding;
/** The surest answer of any window, or else the least sure of their absences. */
export declare function surest(findings: readonly Finding[]): Finding;
