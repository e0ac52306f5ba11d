import { join } from "node:path";
import { type EvaluateOptions, evaluate, load } from "../../src/index.ts";
import { updateAdapter } from "../../src/models/adapter.ts";
import { calibrateFrom } from "../../src/training/calibrate.ts";
import { withScoringSets } from "./scoring-sets.ts";
import { TUNING_WORDINGS } from "./sets/wordings.ts";

const SAMPLES: Readonly<Record<string, EvaluateOptions>> = {
  "generated-tune": { limit: 60 },
  "sroie-tune": { wordings: TUNING_WORDINGS },
  "cord-r-tune": { limit: 60 },
  "srd-tune": {},
};

/** Fits an adapter's confidence to its answers on the tuning sets, and prints its scores there. */
export async function calibrate(adapter: string, data: string, options: { model?: string } = {}): Promise<void> {
  await updateAdapter(adapter, { calibration: [] });
  await using model = await load({ ...options, adapter });
  await withScoringSets(data, async (folder) => {
    const recordsOf = (name: string): string => join(folder, `${name}.answers.jsonl`);
    for (const [name, sample] of Object.entries(SAMPLES)) {
      const { overall } = await evaluate(model, join(folder, `${name}.jsonl`), {
        ...sample,
        seed: 1,
        records: recordsOf(name),
      });
      console.error(`${name}: ${(100 * overall.exact!).toFixed(1)}% of ${overall.count} answers right`);
    }
    await calibrateFrom(adapter, Object.keys(SAMPLES).map(recordsOf));
  });
}
