import { median } from "../../document/geometry.ts";
import type { Atom, Spot } from "./finder.ts";

/** For each cell of a row, every place that prints its value. */
type Candidates = readonly (readonly Spot[])[];
/** For each cell, where it is. */
export type PlacedRow = readonly (Spot | undefined)[];

/** The cells of one row lie within this many lines of each other. */
const FARTHEST = 6;
/** Rows are mostly labelled in the order of the page, so the first few free places are enough to try. */
const ANCHORS = 20;
/** In lines: the cost of a place that another cell has, and of a cell without a place. */
const [TAKEN, UNPLACED] = [2.5, 20];

const rightOf = (spot: Spot): number => spot.at(-1)!.word.upright[2];

/** Decides which occurrence of each value is its cell: those near each other, in their columns, each used once. */
export function placeRows(rows: readonly Candidates[]): PlacedRow[] {
  const first = placeAll(rows, []);
  // A value that its line prints once shows where its column is. That settles a price beside an equal amount.
  const columns = (rows[0] ?? []).map((_, column) => {
    const certain = first.flatMap((row, index) => {
      const level = rows[index]![column]!.filter((spot) => row[column] && linesBetween(spot, row[column]) === 0);
      return level.length === 1 ? [rightOf(level[0]!)] : [];
    });
    return certain.length > 0 ? median(certain) : undefined;
  });
  return placeAll(rows, columns);
}

function linesBetween([a]: Spot, [b]: Spot): number {
  return a!.phrase.page === b!.phrase.page ? Math.abs(a!.phrase.row - b!.phrase.row) : Infinity;
}

function placeAll(rows: readonly Candidates[], columns: readonly (number | undefined)[]): PlacedRow[] {
  const taken = new Set<Atom>();
  return rows.map((cells) => {
    const free = cells.map((spots) => spots.filter(([first]) => !taken.has(first!)));
    const anchors = free.filter((spots) => spots.length > 0).sort((a, b) => a.length - b.length)[0] ?? [];
    const tries = anchors.slice(0, ANCHORS).map((anchor) => placeAround(anchor, free, columns));
    const best = tries.sort((a, b) => a.cost - b.cost)[0]?.row ?? cells.map(() => undefined);
    for (const atom of best.flatMap((spot) => spot ?? [])) taken.add(atom);
    return best;
  });
}

function placeAround(anchor: Spot, cells: Candidates, columns: readonly (number | undefined)[]) {
  const own = new Set<Atom>();
  let cost = 0;
  const row = cells.map((spots, column) => {
    const lines = (spot: Spot): number => linesBetween(spot, anchor) + (own.has(spot[0]!) ? TAKEN : 0);
    const aside = (spot: Spot): number => Math.abs(rightOf(spot) - (columns[column] ?? rightOf(spot)));
    const near = spots.filter((spot) => linesBetween(spot, anchor) <= FARTHEST);
    const [best] = near.sort((a, b) => lines(a) - lines(b) || aside(a) - aside(b));
    cost += best ? lines(best) : UNPLACED;
    for (const atom of best ?? []) own.add(atom);
    return best;
  });
  return { row, cost };
}
