import { Command, Option } from "commander";
import { description, version } from "../manifest.ts";
import { count, integer, list, loadOptions, modelOptions, readOptions, region, taskOptions } from "./flags.ts";
import { type Job, plain, startJob } from "./terminal.ts";

/** A module in `commands/`. It gets the command's arguments, then its flags. */
type Runner = Readonly<{ run(job: Job, ...values: never[]): Promise<void> }>;

const FILE = "a PDF, an image or an OCR engine's output; - reads standard input";
const ANNOTATE = ["--annotate <png>", "draw the evidence on the page"] as const;

/** Declares every command. Their code loads only when one runs, which keeps `--help` fast. */
export function createProgram(signal: AbortSignal): Command {
  const program = new Command("laytext").description(description).version(version);
  program.configureOutput({
    outputError: (text, write) => write(`${plain(text.replace(/^error:/, "INVALID_ARGUMENT:").trim())}\n`),
  });

  const command = (name: string, load: () => Promise<Runner>, shared: Option[], printsResults = true) => {
    const declared = program.command(name);
    for (const option of shared) declared.addOption(option);
    if (printsResults) declared.option("--json", "print what the library returns, as JSON");
    return declared.option("-q, --quiet", "show no progress").action(async (...values) => {
      const job = startJob(signal, declared.opts().quiet);
      await (await load()).run(job, ...(values as never[]));
    });
  };

  command("ask", () => import("./commands/ask.ts"), taskOptions())
    .description("answer questions about a document")
    .argument("<file>", FILE)
    .argument("[question...]", "each in quotes; with none, a prompt takes questions and follow-ups")
    .option("--explain", "also give the question's type and the region that was read")
    .option("--region <[page:]left,top,right,bottom>", "form the answer from this region", region)
    .option("--present", "the answer is there, also if its label is not")
    .option("--coordinates", "have the model write each answer's box itself")
    .option(...ANNOTATE);

  command("extract", () => import("./commands/extract.ts"), taskOptions())
    .description("extract typed data from documents")
    .argument("<file...>", `a folder, ${FILE}`)
    .requiredOption(
      "-s, --schema <name|file>",
      "invoice, receipt, a JSON Schema file, or a module that exports a schema",
    )
    .option("-o, --out <file>", "write to this new file, one document at a time")
    .addOption(
      new Option("--format <format>", "default: the ending of --out, or json")
        .choices(["json", "jsonl", "csv"])
        .conflicts("json"),
    )
    .option("--rows <list>", "in CSV, give each row of this list its own line, such as items")
    .option("--resume", "add to --out: skip the files that it holds, and try its failures again")
    .addOption(
      new Option("--queue <url>", "hand the files to the workers of this Redis or Valkey server").conflicts([
        "model",
        "adapter",
        "gpu",
        "threads",
        "annotate",
        "image",
      ]),
    )
    .option(...ANNOTATE);

  command("classify", () => import("./commands/classify.ts"), taskOptions())
    .description("choose the label that fits a document")
    .argument("<file>", FILE)
    .requiredOption("--labels <a,b,…>", "the labels to choose from", list);

  command("read", () => import("./commands/read.ts"), readOptions())
    .description("print a document's text in reading order, or with --json its words and boxes")
    .argument("<file>", FILE);

  command("eval", () => import("./commands/eval.ts"), modelOptions())
    .description("score a model on a labelled data set")
    .argument("<dataset>", "a .jsonl or .jsonl.gz file")
    .option("--tasks <a,b,…>", "of questions, fields and class; default: all that it has", list)
    .option("-s, --schema <name|file>", "extract with this schema, not the one that the labels imply")
    .option("--wordings <file>", "ask for fields by these questions: a JSON object of field and question")
    .option("--fields <a,b,…>", "score only these top-level fields", list)
    .addOption(new Option("--source <source>", "what the model reads").choices(["text", "images", "file"]))
    .option("--score-not-in-text", "also score values that the given text lacks")
    .option("--layout <pattern>", "score only documents whose layout matches this regular expression")
    .option("--limit <n>", "score this many documents", count)
    .option("--seed <n>", "with --limit, take a random sample", integer)
    .option("--records <file>", "write every answer with its label and score, as JSON Lines");

  command("train", () => import("./commands/train.ts"), modelOptions())
    .description("train an adapter on your own documents")
    .argument("<data>", "a folder of documents, each with its values as JSON beside it, or a data set")
    .requiredOption("-o, --out <dir>", "a new folder for the run and its adapter, or a run to resume")
    .option("-s, --schema <name|file>", "the fields' types and descriptions; default: what the values imply")
    .option("--encoder <dir>", "a LayoutLMv3 model: train an adapter of LayoutLLM's kind")
    .option("--hold-out <share>", "of the documents, to score and calibrate on; default: 0.15", Number)
    .option("--epochs <n>", "passes over the documents; default: 3 to 10, by their number", count)
    .option("--rate <rate>", "the peak learning rate; default: 0.0005", Number)
    .option("--replay <share>", "of generated pages, against forgetting; default: 0.25", Number)
    .option("--warm-up <scale>", "the length of a new adapter's first stages; default: 1", Number)
    .option("--link-question <wording>", "how a data set's linked keys are asked for, with {} for the key")
    .option("--seed <n>", "chooses the held-out documents and the order of the others", integer)
    .option("--processes <n>", "one for each GPU, or for each core", count)
    .option("--compile", "fuse the trainer's kernels; needs a C++ compiler");

  command("convert", () => import("./commands/convert.ts"), [])
    .description("convert a Llama, Qwen, LayTextLLM, LayoutLMv3 or LayoutLMv2 checkpoint")
    .argument("<source>", "a known hub name, or a folder with config.json and safetensors")
    .requiredOption("-o, --out <dir>", "the folder for the converted model")
    .option("--alpha <n>", "LayTextLLM's lora_alpha; default: that in its modeling_llama.py", count)
    .addOption(new Option("--boxes <kind>", "what a LayoutLM model was fine-tuned with").choices(["words", "segments"]))
    .addOption(
      new Option("--type <type>", "of a language model's weights")
        .choices(["q8_0", "q4_0", "f16", "f32"])
        .default("q8_0"),
    );

  command("pull", () => import("./commands/pull.ts"), [])
    .description("download the base model and the OCR weights, for use offline")
    .option("-m, --model <source>", "a known hub name or a checkpoint folder; default: the default base")
    .option("--no-ocr", "leave out the OCR weights");

  const service = (name: string, load: () => Promise<Runner>) => command(name, load, loadOptions(), false);

  service("serve", () => import("./commands/serve.ts"))
    .description("serve the REST and chat routes, and the review page")
    .option("--port <n>", "0 takes any free one", integer, 8471)
    .option("--host <address>", "any but a loopback address needs a key", "127.0.0.1")
    .addOption(new Option("--key <key>", "callers send it as a bearer token").env("LAYTEXT_API_KEY"))
    .option("--max-requests <n>", "in progress at once; more get 429", count, 64)
    .option("--max-upload <MB>", "the size of one request", count, 50)
    .option("--timeout <seconds>", "for one request", count, 300);

  service("mcp", () => import("./commands/mcp.ts"))
    .description("serve tools for the documents in some folders over MCP, on standard input and output")
    .argument("<folder...>", "nothing outside these is read");

  service("worker", () => import("./commands/worker.ts"))
    .description("extract from the files that `laytext extract --queue` hands over")
    .requiredOption("--queue <url>", "a Redis or Valkey server, such as redis://127.0.0.1:6379")
    .option("--concurrency <n>", "files at once; more than one pays on a GPU", count, 1);

  return program;
}
