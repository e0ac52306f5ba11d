import assert from "node:assert/strict";
import { after, test } from "node:test";
import { generateText, isStepCount } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { createAgent, FakeToolCallingModel } from "langchain";
import { load } from "../../src/index.ts";
import * as aiSdk from "../../src/integrations/ai-sdk.ts";
import * as langchain from "../../src/integrations/langchain.ts";
import { boxOf } from "../document/pages.ts";
import { INVOICE } from "../model/support.ts";
import { bill, TOTAL } from "../server/support.ts";

const model = await load();
after(() => model.dispose());

const schema = { type: "object", properties: { total: { type: "number" } } };
const CALLS = [
  ["ask_document", { document: "bill", questions: [TOTAL] }],
  ["extract_document", { document: "bill", schema }],
  ["classify_document", { document: "bill", labels: ["poem", "receipt"] }],
  ["ask_document", { document: INVOICE, questions: [TOTAL] }],
];

function check([asked, extracted, classified], seen: string) {
  const evidence = [{ page: 1, box: boxOf(bill().pages[0], "9.50"), text: "9.50" }];
  assert.deepEqual([asked.answers[0].evidence, extracted.fields.total.evidence], [evidence, evidence]);
  assert.deepEqual([extracted.data, classified.label], [{ total: 9.5 }, "receipt"]);
  assert.match(seen, /9\.50.*no such document/s);
  assert.doesNotMatch(seen, /box|2,658/);
}

test("an AI SDK agent reads values, the application gets boxes, and a path is no document", async () => {
  const content = CALLS.map(([toolName, input], id) => ({
    type: "tool-call",
    toolCallId: `${id}`,
    toolName,
    input: JSON.stringify(input),
  }));
  const usage = { inputTokens: {}, outputTokens: {} };
  const agent = new MockLanguageModelV4({
    doGenerate: async ({ prompt }) => ({
      content: prompt.length === 1 ? content : [],
      finishReason: { unified: "stop" },
      usage,
      warnings: [],
    }),
  });
  const tools = aiSdk.documentTools(model, { bill: bill() });
  const { steps } = await generateText({ model: agent, tools, prompt: "Go", stopWhen: isStepCount(2) });
  check(
    steps[0].toolResults.map(({ output }) => output),
    JSON.stringify(agent.doGenerateCalls[1].prompt.at(-1)),
  );
});

test("so does a LangChain agent", async () => {
  const toolCalls = [CALLS.map(([name, args], id) => ({ name, args, id: `${id}` })), []];
  const tools = langchain.documentTools(model, { bill: Buffer.from(JSON.stringify(bill())) });
  const agent = createAgent({ model: new FakeToolCallingModel({ toolCalls }), tools });
  const { messages } = await agent.invoke({ messages: [{ role: "user", content: "Go" }] });
  const replies = messages.filter(({ type }) => type === "tool");
  check(
    replies.map(({ artifact }) => artifact),
    replies.map(({ content }) => content).join(),
  );
});
