import { createReadStream } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../../models/files.ts";
import { readSafetensors } from "../../models/safetensors.ts";
import type { JobOptions } from "../../progress.ts";
import { type EncoderSettings, NETWORK_FILE, readSettings, SETTINGS_FILE } from "../folder.ts";
import { type EncoderConfig, readEncoderConfig } from "./config.ts";
import { Graph } from "./graph.ts";
import { layoutLmV2 } from "./layoutlmv2.ts";
import { layoutLmV3 } from "./layoutlmv3.ts";
import { readTokenizer } from "./tokenizer.ts";

export type EncoderOptions = JobOptions & Partial<Pick<EncoderSettings, "boxes">>;

const HEADS: Readonly<Record<string, EncoderSettings["head"]>> = {
  TokenClassification: "entities",
  SequenceClassification: "classes",
  QuestionAnswering: "answers",
};

const headOf = ({ architectures }: EncoderConfig) => HEADS[architectures[0]?.split("For")[1] ?? ""] ?? "none";

async function write(out: string, settings: EncoderSettings, network: () => AsyncGenerator<Uint8Array>): Promise<void> {
  await writeAtomically(join(out, NETWORK_FILE), network());
  await writeAtomically(join(out, SETTINGS_FILE), JSON.stringify(settings));
}

/** Exports a LayoutLMv3 or LayoutLMv2 checkpoint of transformers to ONNX, in 32-bit floats. */
export async function convertEncoder(
  folder: string,
  out: string,
  { boxes, signal }: EncoderOptions = {},
): Promise<void> {
  const config = await readEncoderConfig(folder);
  const [family, head] = [config.model_type, headOf(config)];
  const stored = [...(await readSafetensors(folder)).tensors];
  const graph = new Graph(
    "n",
    new Map(stored.map(([name, tensor]) => [name.replace(`${family}.`, ""), tensor])),
    folder,
  );
  const { build, ...sizes } = (family === "layoutlmv3" ? layoutLmV3 : layoutLmV2)(graph, config);
  const perToken = (name: string, ...rest: number[]) => graph.input(name, "Int32Array", ["tokens", ...rest]);
  const picture = graph.input("pixels", "Float32Array", [1, sizes.side, sizes.side, 3]);
  const { states, ofDocument, ofRows } = build({
    ...{ ids: perToken("ids"), types: perToken("types"), places: perToken("places"), boxes: perToken("boxes", 4) },
    pixels: graph.op("Transpose", [picture], { perm: [0, 3, 1, 2] }),
  });
  graph.output("states", states);
  if (head === "classes") graph.output("logits", ofDocument());
  else if (head !== "none") graph.output("logits", ofRows(head === "entities" ? "classifier" : "qa_outputs"));
  const settings: EncoderSettings = {
    ...{ version: 1, family, head, ...sizes, labels: Object.values(config.id2label) },
    boxes: boxes ?? (family === "layoutlmv3" ? "segments" : "words"),
    ...(await readTokenizer(folder, family)),
  };
  await write(out, settings, async function* () {
    yield Graph.header();
    yield* graph.bytes(signal);
  });
}

/** Copies a converted encoder, and adds LayoutLLM's two projectors from the trainer's weights as its head. */
export async function addProjectors(folder: string, weights: string, out: string, id: string): Promise<void> {
  const settings = await readSettings(folder);
  const graph = new Graph("p", (await readSafetensors(weights, "adapter")).tensors, weights);
  const project = (rows: string, name: string) =>
    graph.linear(graph.gelu(graph.linear(rows, `projector.${name}.0`)), `projector.${name}.2`);
  const [text, picture] = [graph.slice("states", 0, -settings.patches), graph.slice("states", -settings.patches)];
  graph.output("embeddings", graph.concat(0, project(text, "text"), project(picture, "picture")));
  await write(out, { ...settings, head: "projectors", id }, async function* () {
    yield* createReadStream(join(folder, NETWORK_FILE));
    yield* graph.bytes();
  });
}
