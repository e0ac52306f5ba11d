import { enclose } from "../document/geometry.js";
export const QUARTER = Math.PI / 2;
/** The same direction, between minus and plus half a turn. */
export const wrap = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));
/** The same rectangle, described as running in a direction that is `quarters` turns further on. */
export function turned(strip, quarters) {
    const sides = quarters % 2 === 0 ? {} : { length: strip.thickness, thickness: strip.length };
    return { ...strip, ...sides, angle: wrap(strip.angle + quarters * QUARTER) };
}
/** The same rectangle, described as running in whichever of its four directions is nearest `angle`. */
export const facing = (strip, angle) => turned(strip, Math.round(wrap(angle - strip.angle) / QUARTER));
/** The point that lies `along` and `across` from a strip's centre. */
export function pointOn({ x, y, angle }, along, across) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [x + along * cos - across * sin, y + along * sin + across * cos];
}
/** The part of a strip between two fractions of its length. */
export function slice(strip, from, to) {
    const [x, y] = pointOn(strip, ((from + to) / 2 - 0.5) * strip.length, 0);
    return { ...strip, x, y, length: (to - from) * strip.length };
}
export function boxOf({ x, y, length, thickness, angle }) {
    const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
    const [dx, dy] = [(length * cos + thickness * sin) / 2, (length * sin + thickness * cos) / 2];
    return [x - dx, y - dy, x + dx, y + dy];
}
/** The smallest strip that runs along `angle` and holds the points. */
export function stripAlong(points, angle) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const [start, top, end, bottom] = enclose(points.map(([x, y]) => {
        const [along, across] = [x * cos + y * sin, y * cos - x * sin];
        return [along, across, along, across];
    }));
    const [along, across] = [(start + end) / 2, (top + bottom) / 2];
    const [x, y] = [along * cos - across * sin, along * sin + across * cos];
    return { x, y, length: end - start, thickness: bottom - top, angle };
}
/** The strip of least area around the points, running along its longer side. One side lies on their hull. */
export function smallestStrip(points) {
    const hull = convexHull(points);
    const best = hull
        .map(([x, y], index) => {
        const [nextX, nextY] = hull[(index + 1) % hull.length];
        return stripAlong(hull, Math.atan2(nextY - y, nextX - x));
    })
        .reduce((a, b) => (b.length * b.thickness < a.length * a.thickness ? b : a));
    return best.length >= best.thickness ? best : turned(best, 1);
}
/** Andrew's monotone chain. */
function convexHull(points) {
    const bends = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
    const half = (ordered) => {
        const chain = [];
        for (const point of ordered) {
            while (chain.length > 1 && !bends(chain.at(-2), chain.at(-1), point))
                chain.pop();
            chain.push(point);
        }
        return chain.slice(0, -1);
    };
    const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
    return [...half(sorted), ...half(sorted.toReversed())];
}
/** The direction in which most of the strips' length runs. Diagonal labels and watermarks count for less. */
export function dominantAngle(strips) {
    const near = (angle) => strips.filter((strip) => Math.abs(wrap(strip.angle - angle)) < QUARTER / 6);
    const isSquare = (strip) => Math.abs(wrap(4 * strip.angle)) < QUARTER;
    const weight = (group) => group.reduce((sum, strip) => sum + strip.length * (isSquare(strip) ? 3 : 1), 0);
    const groups = Array.from({ length: 36 }, (_, step) => near((step * QUARTER) / 9));
    const best = groups.reduce((a, b) => (weight(b) > weight(a) ? b : a));
    // The longer a strip is, the more exactly it gives its direction.
    const sum = (part) => best.reduce((all, s) => all + s.length ** 2 * part(s.angle), 0);
    return Math.atan2(sum(Math.sin), sum(Math.cos));
}
