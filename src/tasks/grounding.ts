import { enclose } from "../document/geometry.ts";
import { runsOf, textOf } from "../document/layout.ts";
import type { Box, Word } from "../document/types.ts";
import type { Answer, Evidence, Explanation } from "./answer.ts";
import { type Calibration, confidenceOf } from "./confidence.ts";
import { absent, type Cited, type Finding, type Table } from "./decoding/finding.ts";
import type { Reply } from "./reader.ts";

/** Estimated boxes have more digits than meaning. */
const tidy = (box: Box): Box => box.map((value) => Number(value.toPrecision(6))) as [number, number, number, number];
const boxAround = (words: readonly Word[]): Box => tidy(enclose(words.map((word) => word.box)));

function evidenceOf(cited: readonly Cited[]): Evidence[] {
  return runsOf(cited, ({ phrase }) => `${phrase.page} ${phrase.row}`).map((line) => {
    const words = line.map(({ word }) => word);
    return { page: line[0]!.phrase.page, box: boxAround(words), text: textOf(words) };
  });
}

function explanationOf({ text, cited, derived, attended }: Finding): Explanation {
  const page = cited[0]?.phrase.page ?? attended?.page;
  const label = attended?.page === page ? (attended?.words ?? []) : [];
  const words = [
    ...new Set([...label, ...cited.filter(({ phrase }) => phrase.page === page).map(({ whole }) => whole)]),
  ];
  const isLabelled = label.some((word) => !cited.some(({ whole }) => whole === word));
  return {
    type: text === null ? "absent" : derived ? "derived" : isLabelled ? "key-value" : "span",
    region: page === undefined ? null : { page, box: boxAround(words), text: textOf(words) },
    answer: text,
  };
}

/** A finding as callers get it, with its boxes on the displayed page. */
export function answerOf(finding: Finding, calibration: Calibration, explain = false): Answer {
  const { text, cited, derived, written } = finding;
  return {
    text,
    confidence: confidenceOf(finding, calibration),
    evidence: evidenceOf(cited),
    ...(derived && { derived }),
    ...(written && { coordinates: { page: cited[0]!.phrase.page, box: tidy(written) } }),
    ...(explain && { explanation: explanationOf(finding) }),
  };
}

export function replyOf(result: Finding | Table, calibration: Calibration, explain?: boolean): Reply {
  const answer = (finding: Finding): Answer => answerOf(finding, calibration, explain);
  if (!("rows" in result)) return { kind: "value", answer: answer(result) };
  const { confidence } = answer(absent(result.probability));
  return { kind: "rows", rows: result.rows.map((row) => row.map(answer)), confidence };
}
