import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { LaytextError } from "../errors.ts";
import { loadNetwork, type Network, readMetadata } from "./network.ts";

export type Recognizer = Readonly<{
  run: Network;
  /** The text of each output class: the CTC blank, the dictionary, then a space. */
  classes: readonly string[];
}>;

export type OcrModels = Readonly<{ detector: Network; recognizer: Recognizer }>;

const Config = z.object({ PostProcess: z.object({ character_dict: z.array(z.string()) }) });

/** Loads PP-OCR from a folder with `det/inference.onnx` and `rec/inference.onnx`, or `*det*.onnx` and `*rec*.onnx`. */
export async function loadModels(folder: string, threads: number): Promise<OcrModels> {
  try {
    const [detPath, recPath] = [await findModel(folder, "det"), await findModel(folder, "rec")];
    const rec = await readFile(recPath);
    const classes = ["", ...(await readDictionary(rec, recPath)), " "];
    const recognizer = { run: await loadNetwork(rec, threads), classes };
    const { dims } = await recognizer.run(new Float32Array(3 * 48 * 48), 48, 48);
    if (dims[2] !== classes.length) throw new Error("the dictionary belongs to another recogniser");
    return { detector: await loadNetwork(await readFile(detPath), threads), recognizer };
  } catch (cause) {
    if (cause instanceof LaytextError) throw cause;
    const message = `Cannot load the OCR models in ${folder}: ${(cause as Error).message}`;
    throw new LaytextError("MODEL_INVALID", message, { cause });
  }
}

async function findModel(folder: string, role: "det" | "rec"): Promise<string> {
  const names = await readdir(folder).catch((): string[] => []);
  if (names.includes(role)) return join(folder, role, "inference.onnx");
  const found = names.filter((name) => new RegExp(`(^|[^a-z])${role}([^a-z].*)?\\.onnx$`, "i").test(name));
  if (found.length === 1) return join(folder, found[0]!);
  const wanted = `${role}/inference.onnx or one file named *${role}*.onnx`;
  throw new LaytextError("OCR_UNAVAILABLE", `The OCR folder ${folder} must hold ${wanted}; it has ${found.length}.`);
}

/** RapidOCR's exports carry the dictionary; the makers' have it in a YAML file beside them. */
async function readDictionary(model: Uint8Array, path: string): Promise<readonly string[]> {
  const embedded = readMetadata(model, "character");
  if (embedded) return embedded.replace(/\n$/, "").split("\n");
  const { parse } = await import("yaml");
  // The failsafe schema keeps entries such as 1 and ~ as strings.
  const config = parse(await readFile(path.replace(/onnx$/i, "yml"), "utf8"), { schema: "failsafe" });
  return Config.parse(config).PostProcess.character_dict;
}
