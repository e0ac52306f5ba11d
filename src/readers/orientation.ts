import { centreX, centreY, height, width } from "../document/geometry.ts";
import type { DraftSegment, DraftWord } from "./draft.ts";
import { boxAround, direction } from "./shape.ts";

type Vote = Readonly<{ value: number; weight: number }>;

/** The width of an average character over the height of its word's box, in OCR engines' output. */
const GLYPH_SHAPE = 0.55;
const PORTRAIT = 0.75;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;

function weightedMedian(votes: readonly Vote[]): number | undefined {
  let rest = votes.reduce((sum, vote) => sum + vote.weight, 0) / 2;
  for (const { value, weight } of votes.toSorted((a, b) => a.value - b.value)) {
    rest -= weight;
    if (rest <= 0) return value;
  }
  return undefined;
}

/** Into the range above -180 and up to 180. */
const wrapAngle = (degrees: number): number => 180 - ((((180 - degrees) % 360) + 360) % 360);

/** The direction of most of the text, in degrees clockwise. A stamp or a note up the margin is outvoted. */
export function textAngle(segments: readonly DraftSegment[]): number {
  const votes = segments.flatMap(votesOf);
  const turns = [0, 90, 180, -90].map((turn) => {
    const near = votes
      .map(({ value, weight }) => ({ value: wrapAngle(value - turn), weight }))
      .filter(({ value }) => Math.abs(value) <= 45);
    return { turn, near, weight: near.reduce((sum, vote) => sum + vote.weight, 0) };
  });
  const { turn, near } = turns.reduce((best, next) => (next.weight > best.weight ? next : best));
  return Math.round(wrapAngle(turn + (weightedMedian(near) ?? 0)) * 10) / 10;
}

function votesOf(segment: DraftSegment): Vote[] {
  const { text, box, angle, words = [] } = segment;
  const weight = text.length;
  if (angle !== undefined) return [{ value: angle, weight }];
  if (isQuadrilateral(segment)) return [{ value: direction(box!), weight }];
  const slanted = words.filter(isQuadrilateral);
  if (slanted.length > 0) return slanted.map((word) => ({ value: direction(word.box!), weight: word.text.length }));
  const [first, last] = [words[0]?.box, words.at(-1)?.box];
  if (words.length < 2 || !first || !last || RIGHT_TO_LEFT.test(text)) return [];
  // Upright boxes show no direction, but their order along a line shows the quarter turn.
  const centres = [first, last].map(boxAround).flatMap((end) => [centreX(end), centreY(end)]);
  return [{ value: 90 * Math.round(direction(centres) / 90), weight }];
}

const isQuadrilateral = ({ box }: DraftWord): boolean => box?.length === 8;

/** The page's width over its height, for coordinates in fractions: the ratio that gives glyphs their usual shape. */
export function estimateAspect(segments: readonly DraftSegment[]): number {
  const words = segments.flatMap((segment) => (segment.words?.length ? segment.words : [segment]));
  const votes = words.map(aspectVote).filter(({ value, weight }) => weight >= 3 && value > 0 && value < Infinity);
  // A till roll or a cropped line is rarely longer than 20 times its breadth.
  return Math.min(20, Math.max(1 / 20, weightedMedian(votes) ?? PORTRAIT));
}

function aspectVote({ text, box = [] }: DraftWord): Vote {
  const usual = GLYPH_SHAPE * text.length;
  if (box.length !== 8) return { value: (usual * height(boxAround(box))) / width(boxAround(box)), weight: text.length };
  // Solves |along| = usual · |across| for the factor on x, which holds at any slant.
  const [alongX, alongY] = [box[2]! - box[0]!, box[3]! - box[1]!];
  const [acrossX, acrossY] = [usual * (box[6]! - box[0]!), usual * (box[7]! - box[1]!)];
  return { value: Math.sqrt((acrossY ** 2 - alongY ** 2) / (alongX ** 2 - acrossX ** 2)), weight: text.length };
}
