// Extracts typed data with a schema of your own, and shows where each value stands.
// node examples/custom-schema.ts [FILE]
import { load } from "laytext";
import { z } from "zod";

const Payment = z.object({
  invoiceNumber: z.string(),
  dueDate: z.iso.date(),
  total: z.number(),
  purchaseOrder: z.string().nullable(),
});

await using model = await load();
const result = await model.extract(process.argv[2] ?? new URL("invoice.pdf", import.meta.url), Payment);

if (result.ok) console.log(`Pay ${result.data.total.toFixed(2)} by ${result.data.dueDate}`);
else console.log(result.issues);
for (const [path, { text, confidence, evidence }] of Object.entries(result.fields)) {
  console.log(path, text, confidence.toFixed(2), evidence[0]?.box ?? "");
}
