import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Bench, US } from "../bench.ts";
import { alternate, orProblem } from "../contender.ts";
import { asking, drawForms, unlabelled, WARM_UP } from "../documents.ts";
import { Program } from "../program.ts";
import { type Row, timeUnder, under } from "../row.ts";

const CLI = "dist/cli/main.js";
const [WARM, BARE] = ["our warm call", "bare Node"];

/** Starting the process is timed too. */
async function runNode({ settings }: Bench, ...args: string[]) {
  const started = performance.now();
  const output = await new Program([process.execPath, ...args], settings).output();
  return { ...output, seconds: (performance.now() - started) / 1000 };
}

export const newProcess: Row = {
  documents: 2,
  lines: [
    {
      work: "`laytext ask` as a new process",
      peer: WARM,
      target: under(1, " s", "more", (ours, peer) => ours.seconds! - peer.seconds!),
    },
  ],
  async *run(bench) {
    const us = await bench.start(US, WARM_UP);
    const [path, flags] = [
      join(bench.folder, "page.json"),
      ["--json", "--no-gpu", `--threads=${bench.settings.threads}`],
    ];
    for (const [index, form] of (await drawForms(bench)).entries()) {
      await writeFile(path, JSON.stringify(unlabelled(form)));
      const { request, score } = asking(path, form.questions.slice(0, 1));
      const cold = async () => {
        const { value, ...figures } = await runNode(bench, CLI, "ask", path, form.questions[0]!.question, ...flags);
        return { ...figures, accuracy: score({ answers: [JSON.parse(value).text] }) };
      };
      yield await alternate(index, { [US]: () => orProblem(cold), [WARM]: () => us.measure(request, score) });
    }
  },
};

export const help: Row = {
  documents: 20,
  lines: [{ work: "`laytext --help`", peer: BARE, target: timeUnder(2) }],
  async *run(bench) {
    const side =
      (...args: string[]) =>
      () =>
        orProblem(async () => ({ seconds: (await runNode(bench, ...args)).seconds }));
    for (let index = 0; index < bench.settings.documents; index++) {
      yield await alternate(index, { [US]: side(CLI, "--help"), [BARE]: side("-e", "") });
    }
  },
};
