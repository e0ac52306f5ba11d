import { setImmediate as nextTurn } from "node:timers/promises";
import { containsCentre, enclose } from "../document/geometry.ts";
import { layOutPage, type Phrase } from "../document/layout.ts";
import type { Box, Document } from "../document/types.ts";
import { LaytextError } from "../errors.ts";
import { absent, type Finding, type Table } from "./decoding/finding.ts";
import { replyOf } from "./grounding.ts";
import type { CheckedOptions } from "./options.ts";
import type { Reader, ReaderOptions, Reply } from "./reader.ts";
import type { Runtime } from "./runtime.ts";
import { search } from "./search.ts";
import { windowsOf } from "./windows.ts";

function within(phrases: readonly Phrase[], box: Box): Phrase[] {
  return phrases.flatMap((phrase) => {
    const words = phrase.words.filter((word) => containsCentre(box, word.box));
    return words.length > 0 ? [{ ...phrase, words, upright: enclose(words.map((word) => word.upright)) }] : [];
  });
}

/** The pages that a call reads, laid out one at a time. */
export async function* pagesOf(
  document: Document,
  { region, signal }: CheckedOptions,
): AsyncGenerator<Readonly<{ number: number; phrases: Phrase[] }>> {
  const numbered = document.pages.map((page, index) => ({ page, number: page.number ?? index + 1 }));
  if (region) {
    const chosen = numbered.find(({ number }) => number === (region.page ?? number));
    if (!chosen)
      throw new LaytextError("INVALID_ARGUMENT", `The region is on page ${region.page ?? 1}, which was not read.`);
    yield { number: chosen.number, phrases: within(layOutPage(chosen.page, chosen.number), region.box) };
    return;
  }
  for (const { page, number } of numbered) {
    yield { number, phrases: layOutPage(page, number) };
    await nextTurn();
    signal?.throwIfAborted();
  }
}

/** Lays a document out once, for any number of rounds of queries. A `forced` choice reads its first window only. */
export async function readerOf(runtime: Runtime, document: Document, options: ReaderOptions): Promise<Reader> {
  if (options.coordinates && !runtime.format.boxCue && !runtime.format.prose) {
    throw new LaytextError("INVALID_ARGUMENT", "This model writes no coordinates. Use each answer's evidence.");
  }
  const windows = (await windowsOf(pagesOf(document, options))).slice(0, options.forced ? 1 : undefined);
  const isBlank = windows[0]!.length === 0 && !options.forced;

  return async (queries, onReply) => {
    const replies: Reply[] = [];
    const settle = (index: number, result: Finding | Table): void => {
      replies[index] = replyOf(result, runtime.adapter?.calibration ?? [], options.explain);
      onReply?.(index, replies[index]);
    };
    if (!isBlank) await search(runtime, windows, queries, options, settle);
    else
      for (const [index, { kind }] of queries.entries())
        settle(index, kind === "rows" ? { rows: [], probability: 1 } : absent(1));
    return replies;
  };
}
