export const span = (...content) => ({ content });
export const space = (width, height = 0) => ({ width, height, lines: [] });
export const present = (items) => items.filter((item) => Boolean(item));
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
export function joined(parts, separator) {
    return present(parts).map((part, i) => (i ? [separator, part] : part));
}
/** The text as it was written, on one line. */
export function plain(text) {
    if (typeof text === "string")
        return text.replaceAll("\n", " ");
    return "content" in text ? plain(text.content) : text.map(plain).join("");
}
function glyphWidth(char, font) {
    if (font.monospace)
        return 0.6;
    if (/[ iljtfI.,:;'|!/()[\]-]/.test(char))
        return 0.29;
    if (/[mwMW@%]/.test(char))
        return 0.85;
    return /\p{Lu}/u.test(char) ? 0.68 : 0.54;
}
function glyphsOf(text, font, spans = []) {
    if (typeof text !== "string") {
        if ("content" in text)
            return glyphsOf(text.content, font, [...spans, text]);
        return text.flatMap((part) => glyphsOf(part, font, spans));
    }
    const chars = [...text.replace(/[^\S\n]/g, " ")];
    return chars.map((char) => ({ char, spans, width: glyphWidth(char, font) * font.size * font.stretch }));
}
const advance = (glyphs) => sum(glyphs.map((glyph) => glyph.width));
function breakLines(glyphs, width) {
    const lines = [[]];
    for (const glyph of glyphs) {
        const line = lines.at(-1);
        if (glyph.char === "\n") {
            lines.push([]);
            continue;
        }
        line.push(glyph);
        const lastSpace = line.findLastIndex(({ char }) => char === " ");
        if (lastSpace > 0 && advance(line) > width)
            lines.push(line.splice(lastSpace).slice(1));
    }
    return lines;
}
export function typeset(text, font, width = Infinity, align = 0) {
    const lines = breakLines(glyphsOf(text, font), width).map((glyphs) => ({
        width: advance(glyphs),
        height: font.size * font.leading,
        lines: [{ x: 0, y: 0, size: font.size, glyphs }],
    }));
    return stack(lines, 0, align);
}
function moved(block, x, y) {
    return block.lines.map((line) => ({ ...line, x: line.x + x, y: line.y + y }));
}
/** Blocks from top to bottom. */
export function stack(items, gap = 0, align = 0) {
    const blocks = present(items).filter((block) => block.height > 0);
    const width = Math.max(0, ...blocks.map((block) => block.width));
    let y = 0;
    const lines = blocks.flatMap((block) => {
        const top = y;
        y += block.height + gap;
        return moved(block, (width - block.width) * align, top);
    });
    return { width, height: Math.max(0, y - gap), lines };
}
/** Blocks from left to right. */
export function beside(items, gap = 0, align = 0) {
    const blocks = present(items);
    const height = Math.max(0, ...blocks.map((block) => block.height));
    let x = 0;
    const lines = blocks.flatMap((block) => {
        const left = x;
        x += block.width + gap;
        return moved(block, left, (height - block.height) * align);
    });
    return { width: Math.max(0, x - gap), height, lines };
}
/** The block within at least the given width. */
export function within(block, width, align = 0) {
    const spare = Math.max(0, width - block.width);
    return { ...block, width: block.width + spare, lines: moved(block, spare * align, 0) };
}
/** Blocks from left to right, pushed apart to fill the width. */
export function spread(items, width, align = 0) {
    const blocks = present(items);
    const spare = width - sum(blocks.map((block) => block.width));
    return beside(blocks, Math.max(12, spare / Math.max(1, blocks.length - 1)), align);
}
/** Rows whose cells line up in columns, one block a row so that callers can set other lines between them. */
export function gridRows(rows, style) {
    const count = Math.max(0, ...rows.map((row) => row.length));
    const widths = Array.from({ length: count }, (_, i) => Math.max(...rows.map((row) => (row[i] || space(0)).width)));
    const spare = Math.max(0, (style.width ?? 0) - sum(widths) - style.gap * (count - 1));
    const share = (i) => (style.wide === undefined ? 1 / count : 0.5 / count + (i === style.wide ? 0.5 : 0));
    return rows.map((row, r) => {
        const align = (i) => (r === 0 ? style.firstAlign : undefined) ?? style.aligns?.[i];
        const cells = widths.map((width, i) => within(row[i] || space(0), width + spare * share(i), align(i)));
        return beside(cells, style.gap, style.vertical);
    });
}
export function chunks(items, size) {
    return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}
