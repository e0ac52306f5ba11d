import type { Answer } from "./answer.js";
import { type Calibration } from "./confidence.js";
import { type Finding, type Table } from "./decoding/finding.js";
import type { Reply } from "./reader.js";
/** A finding as callers get it, with its boxes on the displayed page. */
export declare function answerOf(finding: Finding, calibration: Calibration, explain?: boolean): Answer;
export declare function replyOf(result: Finding | Table, calibration: Calibration, explain?: boolean): Reply;
