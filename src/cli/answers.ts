import type { Answer, Region } from "../tasks/answer.ts";

const placeOf = ({ page, box }: Region): string =>
  `page ${page}, box [${box.map((side) => Number(side.toPrecision(5))).join(", ")}]`;

/** An answer for people: its text alone on the first line, then its confidence and where it stands. */
export function answerLines({ text, confidence, evidence, derived, coordinates, explanation }: Answer): string[] {
  const details = [
    `confidence ${confidence.toFixed(2)}${derived ? ", derived" : ""}`,
    ...evidence.map((words) => (words.text === text ? placeOf(words) : `${placeOf(words)}: ${words.text}`)),
    coordinates && `the model wrote ${placeOf(coordinates)}`,
    explanation && `type ${explanation.type}`,
    explanation?.region && `read from ${placeOf(explanation.region)}: ${explanation.region.text}`,
  ];
  return [text ?? "(not in the document)", ...details.filter(Boolean).map((detail) => `  ${detail}`)];
}
