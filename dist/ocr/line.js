import { enclose, median } from "../document/geometry.js";
import { boxOf, stripAlong, wrap } from "./strip.js";
/** The distance from the end of one strip to the start of the next, along the first. */
export function gapBetween(a, b) {
    const distance = (b.x - a.x) * Math.cos(a.angle) + (b.y - a.y) * Math.sin(a.angle);
    return Math.abs(distance) - (a.length + b.length) / 2;
}
export function joinWords(words) {
    const { angle } = words[0].strip;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const corners = words.flatMap(({ strip: { x, y, length, thickness } }) => {
        const [dx, dy] = [(length * cos - thickness * sin) / 2, (length * sin + thickness * cos) / 2];
        return [[x - dx, y - dy], [x + dx, y + dy]];
    });
    const joined = { text: words.map((word) => word.text).join(""), strip: stripAlong(corners, angle) };
    const confidences = words.flatMap((word) => word.confidence ?? []);
    return confidences.length > 0 ? { ...joined, confidence: Math.min(...confidences) } : joined;
}
/** Cuts a list wherever `breaks` holds for two neighbours. */
export function splitWhere(items, breaks) {
    const groups = [];
    for (const [index, item] of items.entries()) {
        if (index === 0 || breaks(items[index - 1], item))
            groups.push([item]);
        else
            groups.at(-1).push(item);
    }
    return groups;
}
/** Makes one word of three or more single letters that stand close and evenly, as in `T O T A L`. */
export function joinSpacedLetters(words) {
    const gap = (a, b) => gapBetween(a.strip, b.strip) / a.strip.thickness;
    const continues = (a, b) => /^\p{LC}$/u.test(a.text) && /^\p{LC}[:.]?$/u.test(b.text);
    return splitWhere(words, (a, b) => !continues(a, b) || gap(a, b) > 1).flatMap((run) => {
        const usual = median(run.slice(1).map((word, index) => gap(run[index], word)));
        const groups = splitWhere(run, (a, b) => gap(a, b) > 1.5 * usual + 0.05);
        return groups.flatMap((group) => (group.length >= 3 ? [joinWords(group)] : group));
    });
}
/** A line's words as a segment, with boxes kept inside the page. */
export function toSegment(line, { width, height }) {
    const inside = (value, side) => Math.round(100 * Math.min(Math.max(value, 0), side)) / 100;
    const words = line.map(({ strip, ...word }) => {
        const [left, top, right, bottom] = boxOf(strip);
        const box = [inside(left, width), inside(top, height), inside(right, width), inside(bottom, height)];
        return { ...word, box };
    });
    return { text: words.map((word) => word.text).join(" "), box: enclose(words.map((word) => word.box)), words };
}
/** A direction as a page's `angle`, which is left out for level text. */
export function toPageAngle(angle) {
    const degrees = Math.round((wrap(angle) * 1800) / Math.PI) / 10;
    return Math.abs(degrees) < 0.2 ? {} : { angle: degrees === -180 ? 180 : degrees };
}
