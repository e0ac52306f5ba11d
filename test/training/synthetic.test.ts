import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as fc from "fast-check";
import { RESERVED_WORDINGS, TUNING_WORDINGS } from "../../adapters/recipe/sets/wordings.ts";
import { containsCentre, intersectionOverUnion } from "../../src/document/geometry.ts";
import type { Page, Word } from "../../src/document/types.ts";
import type { Copied, Lesson } from "../../src/training/sample.ts";
import { generateSample, SYNTHETIC_KINDS, type SyntheticSample } from "../../src/training/synthetic/index.ts";

const wordsOf = (page: Page): Word[] => page.segments.flatMap((segment) => segment.words ?? []);

function copiesIn(lesson: Lesson): Copied[] {
  const replies = lesson.kind === "rows" ? lesson.reply.flat() : [lesson.reply];
  return replies.filter((reply) => reply !== null && "text" in reply);
}

function forAnySample(check: (sample: SyntheticSample) => void): void {
  const options = fc.record({ kind: fc.constantFrom(...SYNTHETIC_KINDS), heldOut: fc.boolean() });
  const property = fc.property(fc.nat(), options, (seed, chosen) => check(generateSample(seed, chosen)));
  fc.assert(property, { seed: 1, numRuns: 120, endOnFailure: true });
}

test("a seed gives the same sample whatever was generated in between", () => {
  const seeds = Array.from({ length: 30 }, (_, seed) => seed);
  const first = seeds.map((seed) => generateSample(seed));
  assert.deepEqual(
    seeds.toReversed().map((seed) => generateSample(seed)),
    first.toReversed(),
  );
  assert.notDeepEqual(generateSample(0, { heldOut: true }), first[0]);
});

test("every copied reply is spelled by the words in its boxes", () => {
  forAnySample(({ page, lessons }) => {
    for (const { text, boxes } of lessons.flatMap(copiesIn)) {
      const words = wordsOf(page).filter((word) => boxes?.some((box) => containsCentre(box, word.box)));
      assert.ok(
        words
          .map((word) => word.text)
          .join(" ")
          .includes(text),
        text,
      );
      assert.equal(words.length, text.split(" ").length, text);
    }
  });
});

test("words lie inside the page and apart from each other", () => {
  forAnySample(({ page }) => {
    const words = wordsOf(page);
    for (const [i, { text, box }] of words.entries()) {
      assert.match(text, /^\S+$/);
      assert.ok(0 <= box[0] && box[0] < box[2] && box[2] <= page.width, text);
      assert.ok(0 <= box[1] && box[1] < box[3] && box[3] <= page.height, text);
      assert.ok(
        words.slice(0, i).every((other) => intersectionOverUnion(box, other.box) === 0),
        text,
      );
    }
  });
});

test("lessons are well formed", () => {
  forAnySample(({ page, lessons }) => {
    assert.ok(lessons.length >= 3 && lessons.length <= 16, `${lessons.length} lessons`);
    assert.doesNotMatch(JSON.stringify(page), /undefined|NaN|\{\}|\[object/);
    for (const lesson of lessons) {
      assert.doesNotMatch(lesson.question, /^$|^[*~]|undefined|\{\}|\|/);
      if (lesson.kind === "rows") assert.ok(lesson.reply.every((row) => row.length === lesson.columns.length));
      if (lesson.kind !== "choice") continue;
      assert.ok(lesson.options.length >= 2 && new Set(lesson.options).size === lesson.options.length);
      assert.ok(lesson.reply === null || lesson.options.includes(lesson.reply.formed));
    }
  });
});

test("about a fifth of values are absent, and every language occurs", () => {
  const samples = Array.from({ length: 150 }, (_, seed) => generateSample(seed));
  const values = samples.flatMap(({ lessons }) => lessons.filter(({ kind }) => kind === "value"));
  const absent = values.filter(({ reply }) => reply === null).length / values.length;
  assert.ok(absent > 0.14 && absent < 0.22, `${absent}`);
  assert.equal(new Set(samples.map(({ language }) => language)).size, 6);
});

test("held-out wordings occur on held-out pages only", () => {
  const uses = (heldOut: boolean) =>
    Array.from({ length: 60 }, (_, seed) => generateSample(seed, { heldOut }))
      .flatMap(({ lessons }) => lessons)
      .some(({ question }) => question.startsWith("Can you tell me"));
  assert.deepEqual([uses(false), uses(true)], [false, true]);
});

test("the generator's source holds no wording that is kept for scoring", () => {
  const folder = new URL("../../src/training/synthetic/", import.meta.url);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ts"));
  const source = files.map((name) => readFileSync(new URL(name, folder), "utf8").toLowerCase()).join("\n");
  for (const wording of [RESERVED_WORDINGS, TUNING_WORDINGS].flatMap((set) => Object.values(set))) {
    assert.ok(!source.includes(wording.toLowerCase().slice(0, -1)), wording);
  }
});
