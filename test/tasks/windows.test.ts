import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { layOut, type Phrase, runsOf } from "../../src/document/layout.ts";
import type { Finding } from "../../src/tasks/decoding/finding.ts";
import { Ranking } from "../../src/tasks/ranking.ts";
import { joinTables } from "../../src/tasks/search.ts";
import { windowsOf } from "../../src/tasks/windows.ts";
import { typed } from "../document/pages.ts";

const phrasesOf = (...pages: string[]) => layOut({ pages: pages.map(typed) });

test("windows hold every row in order, and each row beside the one before it", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.integer({ min: 1, max: 250 }), { minLength: 1, maxLength: 5 }), async (lengths) => {
      const phrases = phrasesOf(...lengths.map((rows) => "Part 12345678     99.00\n".repeat(rows)));
      const windows = await windowsOf(runsOf(phrases, (phrase) => phrase.page).map((page) => ({ phrases: page })));
      assert.deepEqual([...new Set(windows.flat())], phrases);
      assert.ok(windows.every((window) => window.length <= 2 * 120));
      for (const [index, window] of windows.slice(1).entries()) assert.ok(window.includes(windows[index]!.at(-1)!));
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("the window with the question's rare words comes first, then the first and the last", () => {
  const ranking = new Ranking();
  for (const text of ["the start", "the middle", "the Société Générale account", "the rest", "the end"])
    ranking.add(phrasesOf(text));
  assert.deepEqual(ranking.order("What is the societe generale accounts number?").slice(0, 3), [2, 0, 4]);
});

test("a row that two windows read is kept once, in its fuller reading", () => {
  const [a, b, wrapped, c] = phrasesOf("Tea\nGarden hose\nwith fittings\nTea") as [Phrase, Phrase, Phrase, Phrase];
  const row = (...phrases: Phrase[]): Finding[] => {
    const cited = phrases.flatMap((phrase) => phrase.words.map((word) => ({ phrase, word, whole: word })));
    return [{ text: cited.map(({ word }) => word.text).join(" "), probability: 1, cited }];
  };
  const joined = joinTables([
    { rows: [row(a), row(b)], probability: 0.9 },
    { rows: [row(b, wrapped), row(c)], probability: 0.8 },
  ]);
  assert.deepEqual(
    joined.rows.map(([cell]) => cell!.text),
    ["Tea", "Garden hose with fittings", "Tea"],
  );
  assert.equal(joined.probability, 0.8);
});
