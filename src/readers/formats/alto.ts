import { type Draft, type DraftPage, type DraftSegment, type DraftWord, rectangle, type Shape } from "../draft.ts";
import { childrenOf, type Element, findAll, numberAttribute } from "../element.ts";

const numberOf = (element: Element, name: string): number | undefined => numberAttribute("ALTO", element, name);

/** Boxes stay in the file's own unit, which the page's size shares. */
export function readAlto(root: Element): Draft {
  return { pages: findAll(root, "Page").map(toPage) };
}

function toPage(page: Element): DraftPage {
  const segments = findAll(page, ({ name }) => name === "TextBlock" || name === "TextLine").flatMap((block) => {
    const turn = numberOf(block, "ROTATION");
    const lines = block.name === "TextLine" ? [block] : findAll(block, "TextLine");
    return lines.map((line) => ({ ...toLine(line), angle: turn ? -turn : undefined }));
  });
  return { width: numberOf(page, "WIDTH"), height: numberOf(page, "HEIGHT"), segments };
}

/** A word broken over two lines stays as printed: its halves, and a hyphen. `SUBS_CONTENT` would repeat it. */
function toLine(line: Element): DraftSegment {
  const words: DraftWord[] = childrenOf(line, "String").map((word) => ({
    text: word.attributes.CONTENT ?? "",
    box: boxOf(word),
    confidence: numberOf(word, "WC"),
  }));
  const [last, [hyphen]] = [words.at(-1), childrenOf(line, "HYP")];
  if (last && hyphen && !/[-¬⸗\u00ad]$/.test(last.text)) words[words.length - 1] = { ...last, text: `${last.text}-` };
  return { text: "", box: boxOf(line), words };
}

function boxOf(element: Element): Shape | undefined {
  const [left, top, width, height] = ["HPOS", "VPOS", "WIDTH", "HEIGHT"].map((name) => numberOf(element, name));
  if (left === undefined || top === undefined || width === undefined || height === undefined) return undefined;
  return rectangle(left, top, width, height);
}
