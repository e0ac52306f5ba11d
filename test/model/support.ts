import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { containsCentre } from "../../src/document/geometry.ts";
import { layOut } from "../../src/document/layout.ts";
import type { Answer, Document } from "../../src/index.ts";

export const INVOICE = fileURLToPath(new URL("../../examples/invoice.pdf", import.meta.url));

/** Every piece of evidence lies on a word of its page that spells it, and together they spell a copied answer. */
export function assertTraced(answer: Answer, document: Document): void {
  assert.ok(answer.evidence.length > 0);
  if (!answer.derived) assert.equal(answer.evidence.map(({ text }) => text).join(" "), answer.text);
  for (const { page, box, text } of answer.evidence) {
    const words = layOut(document).flatMap((phrase) => (phrase.page === page ? phrase.words : []));
    const under = words.filter((word) => containsCentre(box, word.box) || containsCentre(word.box, box));
    for (const part of text.split(" "))
      assert.ok(
        under.some((word) => word.text.includes(part)),
        `${part} is not at its box`,
      );
  }
}
