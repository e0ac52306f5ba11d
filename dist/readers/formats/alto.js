import { rectangle } from "../draft.js";
import { childrenOf, findAll, numberAttribute } from "../element.js";
const numberOf = (element, name) => numberAttribute("ALTO", element, name);
/** Boxes stay in the file's own unit, which the page's size shares. */
export function readAlto(root) {
    return { pages: findAll(root, "Page").map(toPage) };
}
function toPage(page) {
    const segments = findAll(page, ({ name }) => name === "TextBlock" || name === "TextLine").flatMap((block) => {
        const turn = numberOf(block, "ROTATION");
        const lines = block.name === "TextLine" ? [block] : findAll(block, "TextLine");
        return lines.map((line) => ({ ...toLine(line), angle: turn ? -turn : undefined }));
    });
    return { width: numberOf(page, "WIDTH"), height: numberOf(page, "HEIGHT"), segments };
}
/** A word broken over two lines stays as printed: its halves, and a hyphen. `SUBS_CONTENT` would repeat it. */
function toLine(line) {
    const words = childrenOf(line, "String").map((word) => ({
        text: word.attributes.CONTENT ?? "",
        box: boxOf(word),
        confidence: numberOf(word, "WC"),
    }));
    const [last, [hyphen]] = [words.at(-1), childrenOf(line, "HYP")];
    if (last && hyphen && !/[-¬⸗\u00ad]$/.test(last.text))
        words[words.length - 1] = { ...last, text: `${last.text}-` };
    return { text: "", box: boxOf(line), words };
}
function boxOf(element) {
    const [left, top, width, height] = ["HPOS", "VPOS", "WIDTH", "HEIGHT"].map((name) => numberOf(element, name));
    if (left === undefined || top === undefined || width === undefined || height === undefined)
        return undefined;
    return rectangle(left, top, width, height);
}
