// Asks a photo of a receipt several questions at once, then a follow-up.
// node examples/receipt-questions.ts [PHOTO]
import { load, readDocument } from "laytext";

await using model = await load();
const receipt = await readDocument(process.argv[2] ?? new URL("receipt.jpg", import.meta.url));

const questions = ["What is the name of the shop?", "What is the total?", "What is the table number?"];
await model.ask(receipt, questions, {
  onAnswer(index, { text, confidence, evidence }) {
    console.log(questions[index], text ?? "It does not say.", confidence.toFixed(2), evidence[0]?.box ?? "");
  },
});

const question = "What is the first item?";
const history = [{ question, answer: await model.ask(receipt, question) }];
console.log(history[0]!.answer.text, "cost", (await model.ask(receipt, "And its price?", { history })).text);
