import type { Answer } from "./answer.ts";
import { type Calibration } from "./confidence.ts";
import { type Finding, type Table } from "./decoding/finding.ts";
import type { Reply } from "./reader.ts";
/** A finding as callers get it, with its boxes on the displayed page. */
export declare function answerOf(finding: Finding, calibration: Calibration, explain?: boolean): Answer;
export declare function replyOf(result: Finding | Table, calibration: Calibration, explain?: boolean): Reply;
