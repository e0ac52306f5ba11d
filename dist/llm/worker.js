import { writeSync } from "node:fs";
import { openDevices } from "./devices.js";
import { Evaluator } from "./evaluator.js";
import { loadLora, loadModel } from "./model.js";
import { llama } from "./native.js";
import { LOG_BREAK } from "./protocol.js";
import { Vocabulary } from "./vocabulary.js";
/** The engine's process. It answers calls in order, and any failure ends it with the reason on stderr. */
let devices;
let model;
let adapter;
let vocabulary;
let evaluator;
const methods = {
    openDevices(...choice) {
        devices = openDevices(...choice);
        writeSync(process.stderr.fd, LOG_BREAK);
        return devices.backend;
    },
    loadModel(path, vocabularyOnly) {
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
    loadLora(path) {
        adapter = loadLora(model, path);
    },
    createContext(settings) {
        evaluator = new Evaluator(model, adapter, settings);
    },
    tokenize: (texts) => texts.map((text) => vocabulary.tokenizeText(text)),
    tokenizeTemplate: (text) => vocabulary.tokenize(text, true),
    run: (step) => evaluator.run(step),
};
/** The system frees everything, whereas an orderly exit trips GPU backends' checks for live buffers. */
const quit = () => process.kill(process.pid, "SIGKILL");
process.on("disconnect", quit);
process.on("message", ([method, values]) => {
    try {
        process.send({ result: Reflect.apply(methods[method], undefined, values) });
    }
    catch (error) {
        writeSync(process.stderr.fd, `\nError: ${error.message}\n`);
        quit();
    }
});
