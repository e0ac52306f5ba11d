// Whether the projector is learned: made-up pages go through the real engine in random order,
// where only their boxes pair a key with its value. usage: pairs.ts [PAGES] [ADAPTER]
import { prepareRuntime } from "../src/load.ts";
import { pairedAccuracy } from "../test/model/pairs.ts";

const [pages = "50", adapter] = process.argv.slice(2);
const runtime = await (await prepareRuntime({ adapter }))();
for (const pairing of ["beside", "below"] as const) {
  for (const blanked of [false, true]) {
    const accuracy = await pairedAccuracy(runtime, { pages: Number(pages), pairing, blanked });
    console.log(
      `value ${pairing} its key, boxes ${blanked ? "blanked" : "given"}: ${(100 * accuracy).toFixed(1)}% right`,
    );
  }
}
console.log("chance: 12.5%");
await runtime.engine.dispose();
