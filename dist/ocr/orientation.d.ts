import type { Detection } from "./detect.ts";
import type { Recognizer } from "./models.ts";
import type { Raster } from "./raster.ts";
import { type Reading } from "./recognize.ts";
/** Which way along the axis the text runs: pieces of the longest lines are read both ways until one clearly wins. */
export declare function findDirection(recognizer: Recognizer, raster: Raster, detection: Detection): Promise<number>;
/** Reads a line again in other directions, where it may be a note up the margin or a stamp. Gives the best reading. */
export declare function tryTurning(recognizer: Recognizer, raster: Raster, first: Reading): Promise<Reading>;
