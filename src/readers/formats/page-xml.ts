import type { Draft, DraftPage, DraftSegment, DraftWord, Shape } from "../draft.ts";
import { childrenOf, type Element, findAll, numberAttribute, textOf, toNumber } from "../element.ts";
import { malformed, textless } from "../refusals.ts";
import { boxAround, direction } from "../shape.ts";

const FORMAT = "PAGE XML";

const numberOf = (element: Element, name: string): number | undefined => numberAttribute(FORMAT, element, name);
const byIndex = (a: Element, b: Element): number => (numberOf(a, "index") ?? 0) - (numberOf(b, "index") ?? 0);

export function readPageXml(root: Element): Draft {
  return { pages: findAll(root, "Page").map(toPage) };
}

function toPage(page: Element): DraftPage {
  const order = childrenOf(page, "ReadingOrder").flatMap(referencesIn);
  const rank = new Map(order.map((id, index) => [id, index]));
  const regions = regionsIn(page, order.length, rank).sort((a, b) => a.rank - b.rank);
  const segments = regions.flatMap(({ region }) => segmentsOf(region, page));
  if (segments.length > 0 && findAll(page, "TextEquiv").length === 0) {
    throw textless(FORMAT, "only a layout", "Run text recognition on it");
  }
  return { width: numberOf(page, "imageWidth"), height: numberOf(page, "imageHeight"), segments };
}

function referencesIn(group: Element): string[] {
  const inner = childrenOf(group).sort(byIndex).flatMap(referencesIn);
  return group.attributes.regionRef ? [group.attributes.regionRef, ...inner] : inner;
}

/** A region that the reading order omits takes the place of the region around it, or goes last. */
function regionsIn(parent: Element, outer: number, ranks: Map<string, number>): { region: Element; rank: number }[] {
  return findAll(parent, ({ name }) => name.endsWith("Region") || name === "TableCell").flatMap((region) => {
    const rank = ranks.get(region.attributes.id ?? "") ?? outer;
    return [{ region, rank }, ...regionsIn(region, rank, ranks)];
  });
}

/** Each level repeats the text of the levels inside it, so only the finest that has text is taken. */
function segmentsOf(region: Element, page: Element): DraftSegment[] {
  // `orientation` is the clockwise turn that would correct the text.
  const turn = numberOf(region, "orientation") ?? numberOf(page, "orientation");
  const angle = turn ? -turn : undefined;
  const lines = childrenOf(region, "TextLine").map((line) => ({
    ...toWord(line),
    words: childrenOf(line, "Word").map(toWord),
    angle: baselineAngle(line) ?? angle,
  }));
  if (lines.some(({ text, words }) => text || words.some((word) => word.text))) return lines;
  const holdsText = region.name === "TextRegion" && findAll(region, "TextRegion").length === 0;
  return holdsText || lines.length > 0 ? [{ ...toWord(region), angle, wraps: true }] : [];
}

function toWord(element: Element): DraftWord {
  const [main] = childrenOf(element, "TextEquiv").sort(byIndex);
  const [text] = main
    ? [...childrenOf(main, "Unicode"), ...childrenOf(main, "PlainText")].map(textOf).filter(Boolean)
    : [];
  const outline = pointsOf(element, "Coords");
  return {
    text:
      text ??
      childrenOf(element, "Glyph")
        .map((glyph) => toWord(glyph).text)
        .join(""),
    // An outline may start at any corner, so it says nothing of the text's direction.
    box: outline && boxAround(outline),
    confidence: main && numberOf(main, "conf"),
  };
}

function baselineAngle(line: Element): number | undefined {
  const points = pointsOf(line, "Baseline");
  return points && points.length >= 4 ? direction([...points.slice(0, 2), ...points.slice(-2)]) : undefined;
}

function pointsOf(parent: Element, name: string): Shape | undefined {
  const [element] = childrenOf(parent, name);
  if (!element) return undefined;
  // Old versions have a Point element for each pair.
  const texts =
    element.attributes.points?.match(/[^\s,]+/g) ??
    childrenOf(element, "Point").flatMap(({ attributes }) => [attributes.x ?? "", attributes.y ?? ""]);
  if (texts.length % 2) throw malformed(FORMAT, `the points of a ${name} element are not pairs`);
  return texts.length > 0 ? texts.map((text) => toNumber(FORMAT, `a point of a ${name} element`, text)) : undefined;
}
