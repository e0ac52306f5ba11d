import { layOut, type Phrase, runsOf } from "../../document/layout.ts";
import type { PlacedWord } from "../../document/words.ts";
import type { Format } from "../../prompt/format.ts";
import { Spans } from "../../prompt/spans.ts";
import { Ranking } from "../../tasks/ranking.ts";
import { planSchema } from "../../tasks/schema/plan.ts";
import { parsersFor } from "../../tasks/values/parsers.ts";
import { windowsOf } from "../../tasks/windows.ts";
import type { Copied, Lesson } from "../sample.ts";
import type { Entry } from "./corpus.ts";
import type { Encoded } from "./encoded.ts";
import { type Fact, Facts, type Reason } from "./facts.ts";
import { Finder, type Spot, spell } from "./finder.ts";

/** One window of a document, as inference cuts it, and what is taught on it. */
export type Exercise = Readonly<{ phrases: readonly Phrase[]; lessons: readonly Lesson[]; encoded?: Encoded }>;

/** A label that is not taught. `name` is its path or its question. */
export type Untaught = Readonly<{ id: string; name: string; reason: Reason }>;

/** Inference looks for a value in this many windows first, so those are taught whether they hold it or not. */
const LIKELY_WINDOWS = 3;

/** Finds a document's labels on its pages, and shares them out among its windows. */
export async function exercisesOf(entry: Entry, format: Format, locale?: string) {
  const phrases = layOut(entry.document);
  const finder = new Finder(
    new Spans(await format.passage(phrases), format.tokenizer),
    parsersFor(entry.document, locale),
  );
  const facts = factsOf(entry, finder);
  const windows = await windowsOf(runsOf(phrases, ({ page }) => page).map((page) => ({ phrases: page })));
  const ranking = new Ranking();
  for (const window of windows) ranking.add(window);
  const words = windows.map((window) => new Set(window.flatMap((phrase) => phrase.words)));
  const exercises = windows.map((window) => ({ phrases: window, lessons: [] as Lesson[] }));
  for (const fact of facts.all) {
    for (const [window, lesson] of lessonsOf(fact, words, ranking)) exercises[window]!.lessons.push(lesson);
  }
  if (entry.class && entry.classes.length > 1) {
    const [question, reply] = ["What kind of document is this?", { formed: entry.class }];
    exercises[0]!.lessons.push({ kind: "choice", question, options: entry.classes, reply });
  }
  return {
    exercises: exercises.filter((exercise): boolean => exercise.phrases.length > 0 && exercise.lessons.length > 0),
    untaught: facts.missed.map(([name, reason]): Untaught => ({ id: entry.id, name, reason })),
  };
}

function factsOf({ questions, links, fields, schema }: Entry, finder: Finder): Facts {
  const facts = new Facts(finder);
  for (const { question, answers } of questions) facts.addQuestion(question, answers);
  if (fields) facts.addFields(planSchema(schema!).root, fields);
  for (const { name, question, page, key, boxes, ambiguous } of links) {
    const spot = finder.within(page, boxes);
    if (ambiguous || spot.length === 0) facts.missed.push([name, ambiguous ? "ambiguous" : "not found in the text"]);
    else facts.all.push({ question, spots: [spot], key });
  }
  return facts;
}

const copied = (spot: Spot): Copied => ({ text: spell(spot), boxes: [...new Set(spot.map(({ word }) => word.box))] });

/** The windows that a fact is taught on, each with its lesson. */
function lessonsOf(fact: Fact, windows: readonly ReadonlySet<PlacedWord>[], ranking: Ranking): [number, Lesson][] {
  const { question } = fact;
  const holds = (window: number, spot?: Spot): spot is Spot => !!spot?.every(({ word }) => windows[window]!.has(word));
  if ("rows" in fact) {
    const start = (row: readonly (Spot | undefined)[]) => Math.min(...row.map((spot) => spot?.[0]?.index ?? Infinity));
    const rows = fact.rows.toSorted((a, b) => start(a) - start(b));
    return windows.map((_, window) => {
      const seen = rows.map((row) => row.map((spot) => (holds(window, spot) ? copied(spot) : null)));
      return [
        window,
        { kind: "rows", question, columns: fact.columns, reply: seen.filter((row) => row.some(Boolean)) },
      ];
    });
  }
  const order = ranking.order(question);
  if ("formed" in fact) {
    const [reply, options] = [fact.formed === null ? null : { formed: fact.formed }, fact.options];
    return [[order[0]!, options ? { kind: "choice", question, options, reply } : { kind: "value", question, reply }]];
  }
  const best = order.find((window) => fact.spots.some((spot) => holds(window, spot)));
  // A value that two windows share between them is absent from neither.
  if (fact.spots.length > 0 && best === undefined) return [];
  const taught = order.filter((window, rank) => rank < LIKELY_WINDOWS || window === best);
  return taught.map((window) => {
    const [spot, other] = fact.spots.filter((one) => holds(window, one));
    // A label does not say which occurrence it means, so any counts.
    const reply = !spot ? null : other ? { text: spell(spot) } : { ...copied(spot), label: fact.key };
    return [window, { kind: "value", question, reply }];
  });
}
