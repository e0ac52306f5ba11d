import type { Document, Page } from "../document/types.ts";
import { LaytextError } from "../errors.ts";
import type { Draft, DraftPage, DraftWord } from "./draft.ts";
import { checkLimit, noSuchPage, type ReadLimits, type ResolvedReadOptions } from "./options.ts";
import { buildPage } from "./page.ts";

type Numbered = readonly [number: number, page: DraftPage];

/** Far above a page of small print. It bounds the work done on any one string. */
const MAX_CHARACTERS = 1e6;

/** The count of words in each document made here. Those documents are frozen, so they need no second check. */
const made = new WeakMap<object, number>();

/** Builds the selected pages of a draft into a frozen document, within the limits. */
export function assemble({ pages, part }: Draft, options: ResolvedReadOptions): Document {
  if (part && !options.pages) throw partial(part);
  if (pages.length === 0) throw new LaytextError("INVALID_DOCUMENT", "The document has no pages.");
  checkLimit("pages", options.pages?.length ?? pages.length, options.limits);
  const selected = select(numbered(pages), options.pages, part);
  const words = countWords(selected, options.limits);
  const built = selected.map(([number, draft], index): Page => {
    const page = buildPage(draft, number);
    return number === index + 1 ? page : { ...page, number };
  });
  const document = freeze({ pages: built });
  made.set(document, words);
  return document;
}

/** Whether `input` is a document from `assemble` that these options would leave as it is. */
export function isAssembled(input: object, { pages, limits }: ResolvedReadOptions): input is Document {
  const words = made.get(input);
  if (words === undefined || words > limits.words) return false;
  const own = (input as Document).pages;
  if (own.length > limits.pages) return false;
  return !pages || pages.join() === own.map((page, index) => page.number ?? index + 1).join();
}

function partial(part: string): LaytextError {
  return new LaytextError(
    "INCOMPLETE_DOCUMENT",
    `This result is one part of several: it holds ${part}. Pass all its parts in one array, or select the pages it has.`,
  );
}

/** Results of separate runs each count from 1, so numbers that repeat give way to the order of the pages. */
function numbered(pages: readonly DraftPage[]): Map<number, DraftPage> {
  const stated = new Map(pages.map((page, index) => [page.number ?? index + 1, page]));
  return stated.size === pages.length ? stated : new Map(pages.map((page, index) => [index + 1, page]));
}

function select(pages: Map<number, DraftPage>, wanted?: readonly number[], part?: string): Numbered[] {
  if (!wanted) return [...pages];
  return wanted.map((number) => {
    const page = pages.get(number);
    if (page) return [number, page];
    throw part ? partial(`${part}, without page ${number}`) : noSuchPage(number, pages.size);
  });
}

function countWords(pages: readonly Numbered[], limits: ReadLimits): number {
  let count = 0;
  for (const [number, { segments }] of pages) {
    const wordsIn = ({ text }: DraftWord): number => {
      if (text.length <= MAX_CHARACTERS) return text.match(/\S+/g)?.length ?? 0;
      throw new LaytextError("LIMIT_EXCEEDED", `Page ${number} has a run of text of over a million characters.`);
    };
    for (const segment of segments) {
      count += Math.max(wordsIn(segment), segment.words?.reduce((sum, word) => sum + wordsIn(word), 0) ?? 0);
      checkLimit("words", count, limits);
    }
  }
  return count;
}

function freeze<T extends object>(value: T): T {
  for (const member of Object.values(value)) if (typeof member === "object") freeze(member);
  return Object.freeze(value);
}
