import type { Detection } from "./detect.ts";
import type { Recognizer } from "./models.ts";
import type { Raster } from "./raster.ts";
import { type Reading, recognizeLine } from "./recognize.ts";
import { facing, QUARTER, type Strip, slice, turned, wrap } from "./strip.ts";

const MOST_PROBES = 8;
/** A probe's length, in thicknesses: about ten characters. */
const PROBE_LENGTH = 5;
/** The lead in evidence that settles the question. */
const CLEAR_LEAD = 8;
/** A line read with less confidence than this is tried in other directions. */
const DOUBTFUL = 0.8;

/** Roughly the count of characters that were read surely. A guess counts for nothing, so a barcode sways no vote. */
function evidence({ characters }: Reading): number {
  return characters.reduce((sum, { confidence }) => sum + Math.max(0, 2 * confidence ** 2 - 1), 0);
}

function probeOf(line: Strip): Strip {
  const share = Math.min(1, (PROBE_LENGTH * line.thickness) / line.length);
  return slice(line, (1 - share) / 2, (1 + share) / 2);
}

/** Which way along the axis the text runs: pieces of the longest lines are read both ways until one clearly wins. */
export async function findDirection(recognizer: Recognizer, raster: Raster, detection: Detection): Promise<number> {
  const forward = Math.cos(detection.axis) >= 0 ? detection.axis : wrap(detection.axis + Math.PI);
  const probes = detection.lines
    .map((line) => facing(line, forward))
    .sort((a, b) => b.length / b.thickness - a.length / a.thickness)
    .slice(0, MOST_PROBES);
  let lead = 0;
  for (const line of probes) {
    const probe = probeOf(line);
    lead += evidence(await recognizeLine(recognizer, raster, probe));
    lead -= evidence(await recognizeLine(recognizer, raster, turned(probe, 2)));
    if (Math.abs(lead) >= CLEAR_LEAD) break;
  }
  // Text is usually upright, so a near tie does not turn it over.
  return lead > -1 ? forward : wrap(forward + 2 * QUARTER);
}

/** Reads a line again in other directions, where it may be a note up the margin or a stamp. Gives the best reading. */
export async function tryTurning(recognizer: Recognizer, raster: Raster, first: Reading): Promise<Reading> {
  const { strip } = first;
  let best = first;
  const isAcross = strip.thickness > 2 * strip.length;
  const isDoubtful = best.confidence < DOUBTFUL && strip.length > 3 * strip.thickness;
  for (const quarters of isAcross ? [1, 3] : isDoubtful ? [2] : []) {
    const candidate = turned(strip, quarters);
    // Most doubtful lines are rules and smudges, which a short piece shows as well as the whole.
    const isLong = candidate.length > 2 * PROBE_LENGTH * candidate.thickness;
    if (isLong && (await recognizeLine(recognizer, raster, probeOf(candidate))).confidence < DOUBTFUL) continue;
    const other = await recognizeLine(recognizer, raster, candidate);
    if (other.confidence > DOUBTFUL && evidence(other) > evidence(best) + 1) best = other;
  }
  return best;
}
