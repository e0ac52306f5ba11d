import { centreX, centreY, enclose, sharedHeight, width } from "./geometry.js";
import { joinWords } from "./phrases.js";
import { slantOf } from "./slant.js";
import { placeWords } from "./words.js";
/** A phrase is compared with this many of a row's phrases at most. */
const NEIGHBOURS = 32;
/** Whether `box` is level with its nearest neighbour in the row, and not above or below it. */
function belongsTo(row, box) {
    const distance = (other) => Math.abs(centreX(other) - centreX(box)) - (width(other) + width(box)) / 2;
    const nearest = row.slice(-NEIGHBOURS).reduce((a, b) => (distance(b.upright) < distance(a.upright) ? b : a)).upright;
    return sharedHeight(nearest, box) >= 0.5 && distance(nearest) > -Math.min(width(nearest), width(box)) / 2;
}
function inRows(runs) {
    const rows = [];
    for (const run of runs.toSorted((a, b) => centreY(a.upright) - centreY(b.upright) || a.upright[0] - b.upright[0])) {
        const row = rows.at(-1);
        if (row && belongsTo(row, run.upright))
            row.push(run);
        else
            rows.push([run]);
    }
    return rows.map((row) => row.sort((a, b) => a.upright[0] - b.upright[0]));
}
/** A page's phrases in reading order: rows from the top, each from the left, with the page set upright. */
export function layOutPage(page, number) {
    const angle = page.angle ?? 0;
    const asGiven = joinWords(placeWords(page, angle));
    const slant = slantOf(asGiven);
    const phrases = slant === 0 ? asGiven : joinWords(placeWords(page, angle + slant));
    const runs = phrases.map((words) => ({ words, upright: enclose(words.map((word) => word.upright)) }));
    return inRows(runs).flatMap((row, index) => row.map((run) => ({ ...run, page: number, row: index })));
}
export function layOut(document) {
    return document.pages.flatMap((page, index) => layOutPage(page, page.number ?? index + 1));
}
export const textOf = (words) => words.map((word) => word.text).join(" ");
/** Splits a list wherever `key` changes. */
export function runsOf(items, key) {
    const runs = [];
    items.forEach((item, index) => {
        if (index > 0 && key(item) === key(items[index - 1]))
            runs.at(-1).push(item);
        else
            runs.push([item]);
    });
    return runs;
}
