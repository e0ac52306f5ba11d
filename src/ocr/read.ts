import { type Detection, detectLines } from "./detect.ts";
import type { PlacedWord } from "./line.ts";
import type { OcrModels } from "./models.ts";
import { findDirection, tryTurning } from "./orientation.ts";
import { fromRaster, type Raster, toRaster } from "./raster.ts";
import { type Reading, recognizeLines } from "./recognize.ts";
import { facing, pointOn, QUARTER, type Strip, wrap } from "./strip.ts";
import { toWords } from "./words.ts";

/** Lines of words in a raster's pixels, and the direction of most of them. */
export type RasterText = Readonly<{ lines: readonly (readonly PlacedWord[])[]; angle: number }>;

/** Smudges, logos and barcodes read with little confidence. Specks read as one Chinese character with somewhat more. */
function isText({ characters, confidence }: Reading): boolean {
  const isSpeck = characters.length === 1 && /\p{sc=Han}/u.test(characters[0]!.text);
  return confidence >= (isSpeck ? 0.9 : 0.6);
}

/** Finds and reads the text of a raster, leaving out the lines for which `isKnown` holds. */
export async function readRaster(
  models: OcrModels,
  raster: Raster,
  isKnown: (line: Strip) => boolean = () => false,
): Promise<RasterText> {
  const { lines: strips, axis: angle } = await detectUpright(models, raster);
  const lines: PlacedWord[][] = [];
  const unread = strips.filter((line) => !isKnown(line)).map((line) => facing(line, angle));
  for (const first of await recognizeLines(models.recognizer, raster, unread)) {
    const reading = await tryTurning(models.recognizer, raster, first);
    if (isText(reading)) lines.push(toWords(reading));
  }
  return { lines, angle };
}

/** The detector is best on upright text, so a turned page is detected again upright. `axis` is the text's direction. */
async function detectUpright({ detector, recognizer }: OcrModels, raster: Raster): Promise<Detection> {
  const found = await detectLines(detector, raster);
  const direction = await findDirection(recognizer, raster, found);
  const quarters = Math.round(direction / QUARTER);
  if (quarters === 0) return { lines: found.lines, axis: direction };

  const upright = await toRaster(fromRaster(raster).rotate(-90 * quarters));
  const { lines, axis } = await detectLines(detector, upright);
  const frame = { x: raster.width / 2, y: raster.height / 2, length: 0, thickness: 0, angle: quarters * QUARTER };
  const turnBack = (line: Strip): Strip => {
    const [x, y] = pointOn(frame, line.x - upright.width / 2, line.y - upright.height / 2);
    return { ...line, x, y, angle: wrap(line.angle + frame.angle) };
  };
  const slant = wrap(2 * axis) / 2;
  return { lines: lines.map(turnBack), axis: wrap(frame.angle + slant) };
}
