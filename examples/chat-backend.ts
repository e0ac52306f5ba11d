// One turn of a chat backend: an agent answers from a user's upload, and the application gets the boxes to highlight.
// CHAT_URL=http://127.0.0.1:11434/v1 CHAT_MODEL=NAME node examples/chat-backend.ts "When must I pay?"
// The agent is any OpenAI-compatible chat model that calls tools. It sees the values that it asks for.
import { readFile } from "node:fs/promises";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, isStepCount } from "ai";
import { load } from "laytext";
import { documentTools } from "laytext/ai-sdk";

const { CHAT_URL, CHAT_MODEL, CHAT_KEY } = process.env;
if (!CHAT_URL || !CHAT_MODEL) throw new Error("Set CHAT_URL and CHAT_MODEL.");
const agent = createOpenAICompatible({ name: "chat", baseURL: CHAT_URL, apiKey: CHAT_KEY })(CHAT_MODEL);

// Load once, and share among all users. Make the tools for each turn, from that user's files alone.
await using model = await load();

async function turn(prompt: string, uploads: Record<string, Uint8Array>) {
  const tools = documentTools(model, uploads);
  const { text, steps } = await generateText({ model: agent, tools, prompt, stopWhen: isStepCount(5) });
  const highlights = steps
    .flatMap((step) => step.staticToolResults)
    .flatMap((result) => (result.toolName === "ask_document" ? result.output.answers : []))
    .flatMap((answer) => answer.evidence);
  return { text, highlights };
}

const invoice = await readFile(new URL("invoice.pdf", import.meta.url));
console.log(JSON.stringify(await turn(process.argv[2] ?? "When must I pay?", { "invoice.pdf": invoice })));
