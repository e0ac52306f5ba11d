import { writeSync } from "node:fs";
import { type Devices, openDevices } from "./devices.ts";
import { Evaluator } from "./evaluator.ts";
import { loadLora, loadModel } from "./model.ts";
import { llama, type Pointer } from "./native.ts";
import { type ContextSettings, LOG_BREAK, type Step } from "./protocol.ts";
import { Vocabulary } from "./vocabulary.ts";

/** The engine's process. It answers calls in order, and any failure ends it with the reason on stderr. */

let devices: Devices;
let model: Pointer;
let adapter: Pointer | undefined;
let vocabulary: Vocabulary;
let evaluator: Evaluator;

const methods = {
  openDevices(...choice: Parameters<typeof openDevices>) {
    devices = openDevices(...choice);
    writeSync(process.stderr.fd, LOG_BREAK);
    return devices.backend;
  },
  loadModel(path: string, vocabularyOnly: boolean) {
    model = loadModel(path, devices.gpus, vocabularyOnly);
    vocabulary = new Vocabulary(model);
    return {
      width: llama.model_n_embd(model),
      layers: llama.model_n_layer(model),
      trainedLength: llama.model_n_ctx_train(model),
      pieces: vocabulary.pieces(),
      chat: vocabulary.chat(),
    };
  },
  loadLora(path: string) {
    adapter = loadLora(model, path);
  },
  createContext(settings: ContextSettings) {
    evaluator = new Evaluator(model, adapter, settings);
  },
  tokenize: (texts: readonly string[]) => texts.map((text) => vocabulary.tokenizeText(text)),
  tokenizeTemplate: (text: string) => vocabulary.tokenize(text, true),
  run: (step: Step) => evaluator.run(step),
};

export type Methods = typeof methods;

/** The system frees everything, whereas an orderly exit trips GPU backends' checks for live buffers. */
const quit = () => process.kill(process.pid, "SIGKILL");

process.on("disconnect", quit);
process.on("message", ([method, values]: [keyof Methods, unknown[]]) => {
  try {
    process.send!({ result: Reflect.apply(methods[method], undefined, values) });
  } catch (error) {
    writeSync(process.stderr.fd, `\nError: ${(error as Error).message}\n`);
    quit();
  }
});
