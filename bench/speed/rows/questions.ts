import { US } from "../bench.ts";
import { asking, drawForms, unlabelled, WARM_UP } from "../documents.ts";
import { faster, type Row } from "../row.ts";

const PEERS = ["node-llama-cpp", "node-llama-cpp, 10 sequences"] as const;
const FIRST = "our first question";

export const questions: Row = {
  documents: 3,
  lines: PEERS.map((peer) => ({ work: "10 questions on one page", peer, target: faster(2) })),
  async *run(bench) {
    const cases = (await drawForms(bench)).map((form) => asking(unlabelled(form), form.questions));
    yield* bench.race(PEERS, WARM_UP, cases);
  },
};

export const followUp: Row = {
  documents: 4,
  lines: [{ work: "a follow-up question", peer: FIRST, target: faster(5) }],
  async *run(bench) {
    const us = await bench.start(US, WARM_UP);
    for (const form of await drawForms(bench)) {
      const ask = (index: number) => {
        const { request, score } = asking(unlabelled(form), [form.questions[index]!]);
        return us.measure(request, score);
      };
      yield { [FIRST]: await ask(0), [US]: await ask(1) };
    }
  },
};
