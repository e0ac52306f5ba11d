import { centreX, centreY, enclose } from "../document/geometry.ts";
import type { Box, Page, Segment, Word } from "../document/types.ts";
import { LaytextError } from "../errors.ts";
import type { DraftPage, DraftSegment, DraftWord } from "./draft.ts";
import { estimateAspect, textAngle } from "./orientation.ts";
import { boxAround, scaleShape } from "./shape.ts";
import { cleanText, joinAsIn, withoutSpaces, wrapText } from "./words.ts";

type Size = Readonly<{ width: number; height: number }>;

/** The longer side of a page whose source gives no size. */
const NOMINAL_SIDE = 1000;

/** Far past any page in any unit, and small enough that areas stay finite. */
const FARTHEST: Size = { width: 1e9, height: 1e9 };

/** Gives a draft clean text, upright boxes within the page, a size and an angle. Its order and grouping are kept. */
export function buildPage(draft: DraftPage, number: number): Page {
  if (draft.failure) throw draft.failure(number);
  const page = draft.fractions ? fromFractions(draft) : draft;
  const drafts = page.segments.map(cleanSegment).filter(({ text }) => text);
  const segments = place(drafts, number).map((segment) => toSegment(segment, page.final));
  const size = pageSize(page, segments);
  const angle = page.final ? page.angle : textAngle(drafts);
  return { ...size, segments: segments.map((segment) => clampSegment(segment, size)), ...(angle ? { angle } : {}) };
}

function fromFractions(page: DraftPage): DraftPage {
  const { width, height } = page.width && page.height ? (page as Size) : nominalSize(estimateAspect(page.segments));
  const scale = <T extends DraftWord>(item: T): T => ({
    ...item,
    box: item.box && scaleShape(item.box, width, height),
  });
  return { width, height, segments: page.segments.map((item) => ({ ...scale(item), words: item.words?.map(scale) })) };
}

function nominalSize(aspect: number): Size {
  const side = (share: number): number => Math.round(NOMINAL_SIDE * Math.min(1, share));
  return { width: side(aspect), height: side(1 / aspect) };
}

function cleanSegment(segment: DraftSegment): DraftSegment {
  const words = (segment.words ?? [])
    .map(({ text, box, confidence }) => ({ text: cleanText(text), box, confidence }))
    .filter(({ text }) => text);
  const boxes = segment.box ? [] : words.flatMap(({ box }) => (box ? [boxAround(box)] : []));
  return {
    ...segment,
    text: cleanText(segment.text) || words.map(({ text }) => text).join(" "),
    box: boxes.length > 0 ? enclose(boxes) : segment.box,
    words,
  };
}

/** Keeps text that has no box, with a box of no area at the foot of the text before it. */
function place(segments: readonly DraftSegment[], page: number): DraftSegment[] {
  let last = segments.find(({ box }) => box)?.box;
  return segments.map((segment) => {
    last = segment.box ?? last;
    if (segment.box) return segment;
    if (!last) throw unplaced(page);
    const [left, , , bottom] = boxAround(last);
    return { ...segment, box: [left, bottom, left, bottom] };
  });
}

function unplaced(page: number): LaytextError {
  return new LaytextError(
    "PAGE_UNREADABLE",
    `Page ${page} has text but no boxes, as when its source was an Office or HTML file. Save that as a PDF and pass it.`,
  );
}

function toWord({ text, box, confidence }: DraftWord): Word {
  const word = { text, box: clamp(boxAround(box!), FARTHEST) };
  // Engines write -1 for "not known".
  return confidence !== undefined && confidence >= 0 ? { ...word, confidence: Math.min(1, confidence) } : word;
}

function toSegment(draft: DraftSegment, final = false): Segment {
  const segment = toWord(draft);
  const words = draft.words?.every(({ box }) => box) ? draft.words.map(toWord) : [];
  if (words.length === 0) return draft.wraps ? { ...segment, text: wrapText(segment.text, segment.box) } : segment;
  return final ? { ...segment, words } : reconcile(segment, words);
}

/** Makes an engine's line and its words agree. Where their letters differ, the fuller of the two wins. */
function reconcile(line: Word, words: readonly Word[]): Segment {
  const [first] = words;
  if (words.length === 1 && /\s/.test(first!.text) && first!.text === line.text) return { ...line, ...first };
  const spaced = words.map(({ text }) => text).join(" ");
  if (spaced === line.text) return { ...line, words };
  const [ofLine, ofWords] = [withoutSpaces(line.text), withoutSpaces(spaced)];
  if (ofLine === ofWords) return { ...line, words: joinAsIn(line.text, words) };
  return ofLine.length > ofWords.length ? line : { ...line, text: spaced, words };
}

function pageSize({ width, height }: DraftPage, segments: readonly Segment[]): Size {
  const boxes = segments.map(({ box }) => box);
  const [, , right, bottom] = enclose([[0, 0, 0, 0], ...boxes]);
  const side = (stated: number | undefined, extent: number, centre: (box: Box) => number): number => {
    if (!stated || stated < 0) return extent || NOMINAL_SIDE;
    // A size in other units than the boxes would squash much of the text against the edge.
    const outside = boxes.filter((box) => centre(box) > stated).length;
    return outside > 1 && outside > boxes.length / 4 ? extent : Math.min(stated, FARTHEST.width);
  };
  return { width: side(width, right, centreX), height: side(height, bottom, centreY) };
}

function clamp([left, top, right, bottom]: Box, { width, height }: Size): Box {
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  return [within(left, width), within(top, height), within(right, width), within(bottom, height)];
}

function clampSegment(segment: Segment, size: Size): Segment {
  const inside = <T extends Word>(item: T): T => ({ ...item, box: clamp(item.box, size) });
  return segment.words ? { ...inside(segment), words: segment.words.map(inside) } : inside(segment);
}
