import { type Phrase, runsOf } from "../document/layout.ts";

type Page = Readonly<{ phrases: readonly Phrase[] }>;

/** Sizes in estimated positions. A page up to this size is read whole. */
const WHOLE_PAGE = 2000;
/** Larger pages are cut into windows of up to this size, and small pages share one: near what adapters train on. */
const [WINDOW, SHARED_WINDOW] = [1100, 800];
/** A window repeats the end of the one before, so that a label and its value are in one of them together. */
const [OVERLAP, OVERLAP_ROWS] = [160, 3];

/** Digits and signs are a token each, letters about a third of one, and other scripts up to one for each byte. */
function sizeOf(phrases: readonly Phrase[]): number {
  let size = phrases.length;
  for (const { text } of phrases.flatMap((phrase) => phrase.words)) {
    size += 0.7 + Buffer.byteLength(text) - 0.75 * text.replace(/[^a-z]/gi, "").length;
  }
  return size;
}

/** The pieces that are never cut: whole pages, or else rows, or else phrases. */
function piecesOf(page: readonly Phrase[]): (readonly Phrase[])[] {
  if (sizeOf(page) <= WHOLE_PAGE) return [page];
  return runsOf(page, (phrase) => phrase.row).flatMap((row) =>
    sizeOf(row) <= WINDOW ? [row] : row.map((phrase) => [phrase]),
  );
}

function endOf(window: readonly Phrase[]): Phrase[] {
  const rows = runsOf(window, (phrase) => `${phrase.page} ${phrase.row}`).slice(-OVERLAP_ROWS);
  while (sizeOf(rows.flat()) > OVERLAP) rows.shift();
  return rows.flat();
}

/** Cuts pages of phrases into windows that together hold every phrase, in order. There is always at least one. */
export async function windowsOf(pages: AsyncIterable<Page> | Iterable<Page>): Promise<Phrase[][]> {
  const windows: Phrase[][] = [[]];
  let size = 0;
  for await (const { phrases: page } of pages) {
    for (const piece of piecesOf(page)) {
      const own = sizeOf(piece);
      if (size > 0 && own > 0 && size + own > (piece === page ? SHARED_WINDOW : WINDOW)) {
        windows.push(endOf(windows.at(-1)!));
        size = 0;
      }
      windows.at(-1)!.push(...piece);
      size += own;
    }
  }
  return windows;
}
