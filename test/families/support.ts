import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { enclose } from "../../src/document/geometry.ts";
import { layOutPage } from "../../src/document/layout.ts";
import { Encoder } from "../../src/encoders/encoder.ts";
import { sheetsOf } from "../../src/tasks/sheets.ts";

const python = process.env.LAYTEXT_REFERENCE_PYTHON;

/** The options of a test that compares with transformers. CI skips none. */
export const needsReference = { skip: !python && !process.env.CI && "needs LAYTEXT_REFERENCE_PYTHON" };

export function reference(script: string, job) {
  const options = { input: JSON.stringify(job), maxBuffer: 1 << 28, stdio: "pipe" } as const;
  return JSON.parse(execFileSync(python!, ["-B", fileURLToPath(new URL(script, import.meta.url))], options).toString());
}

/** Has transformers save the models and read the pages, whose words it gets in our reading order. */
export function transformers(models, pages, { tiny = true, threads = 1 } = {}) {
  const given = pages.map(({ width, height, image, ...page }) => {
    const words = layOutPage({ width, height, ...page }, 1).flatMap(({ words }) =>
      words.map((word) => ({ ...word, segment: enclose(words.map(({ box }) => box)) })),
    );
    const each = (key) => words.map((word) => word[key]);
    return { width, height, image, words: each("text"), boxes: each("box"), segments: each("segment") };
  });
  return reference("layoutlm.py", { models, pages: given, tiny, threads });
}

/** Reads the same pages with a converted model. Gives the inputs that differ, and the worst relative error in logits. */
export async function compare(folder: string, question, pages, expected, threads = 1) {
  const encoder = await Encoder.open(folder, threads);
  const read = async (page) => {
    const prepared = await encoder.prepare(1, layOutPage(page, 1), sheetsOf({ pages: [page] }, page.image));
    const windows = [];
    for await (const { inputs, rows } of encoder.run(prepared, "logits", undefined, question)) {
      const [ids, boxes, types] = [inputs.ids, inputs.boxes, inputs.types].map((values) => [...values]);
      const logits = rows.slice(0, ids.length).flatMap((row) => [...row]);
      windows.push({ ids, boxes, types, picture: Buffer.from(prepared.picture).toString("hex"), logits });
    }
    return windows;
  };
  await read(pages[0]);
  const [started, ours] = [performance.now(), []];
  for (const page of pages) ours.push(...(await read(page)));
  const seconds = (performance.now() - started) / 1000;
  await encoder.dispose();
  const theirs = expected.pages.flat();
  const differing = ["ids", "boxes", "types", "picture"].filter(
    (key) => !isDeepStrictEqual(...[ours, theirs].map((windows) => windows.map((window) => window[key]))),
  );
  const errors = theirs.map(
    ({ logits }, index) =>
      Math.hypot(...logits.map((logit, at) => logit - ours[index]?.logits[at])) / Math.hypot(...logits),
  );
  return { differing, error: Math.max(...errors), windows: ours.length, seconds };
}
