import { enclose, sharedHeight } from "../../document/geometry.ts";
import { textOf } from "../../document/layout.ts";
import type { Box } from "../../document/types.ts";
import type { Lesson } from "../sample.ts";
import { quotable, type Task } from "./task.ts";

const sameColumn = (a: Box, b: Box): boolean => a[0] < b[2] && b[0] < a[2];

/** Where `a` lies as seen from `b`. Boxes that lie diagonally or overlap meet none of these, and are not asked about. */
const DIRECTIONS: Readonly<Record<string, (a: Box, b: Box) => boolean>> = {
  above: (a, b) => a[3] <= b[1] && sameColumn(a, b),
  below: (a, b) => b[3] <= a[1] && sameColumn(a, b),
  left: (a, b) => a[2] <= b[0] && sharedHeight(a, b) >= 0.5,
  right: (a, b) => b[2] <= a[0] && sharedHeight(a, b) >= 0.5,
};
const PAIRS_PER_DIRECTION = 2;

/** LayoutLLM's geometric layout: where one phrase lies relative to another. */
export const relativePosition: Task = (phrases, random) => {
  const [named, options] = [quotable(phrases), Object.keys(DIRECTIONS)];
  const pairs = named.flatMap((a) => named.filter((b) => b !== a).map((b) => [a, b] as const));
  const lessons = Object.entries(DIRECTIONS).flatMap(([direction, holds]) => {
    const fitting = pairs.filter(([a, b]) => holds(a.upright, b.upright));
    return random.sample(fitting, PAIRS_PER_DIRECTION).map(
      ([a, b]): Lesson => ({
        kind: "choice",
        question: `Where is "${textOf(a.words)}" relative to "${textOf(b.words)}"?`,
        options,
        reply: { formed: direction, support: enclose(a.words.map(({ box }) => box)) },
      }),
    );
  });
  return { lessons };
};
