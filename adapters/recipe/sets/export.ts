import { writeScoringSets } from "../scoring-sets.ts";

const [data, out] = process.argv.slice(2);
if (!data || !out) {
  console.error("Writes the tuning sets and the report views for `laytext eval`.\nUsage: export.ts DATA OUT");
  process.exit(2);
}
await writeScoringSets(data, out);
