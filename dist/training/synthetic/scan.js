import { enclose } from "../../document/geometry.js";
const LOOKALIKES = [
    "O0",
    "o0c",
    "l1I",
    "il",
    "S5$",
    "B8",
    "ec",
    "ao",
    "nm",
    "tf",
    "uv",
    "GC",
    "EF",
    ":;",
    ".,",
    "ée",
    "üu",
];
function misread(char, random) {
    const group = LOOKALIKES.find((chars) => chars.includes(char));
    // Engines confuse letters far more often than digits.
    return group && (!/\d/.test(char) || random.chance(0.2)) ? random.pick([...group]) : char;
}
/** Cuts a line into words, with characters misread and words glued, split or lost at about the given rate. */
function cutWords(line, rate, random) {
    const words = [[]];
    let x = line.x;
    for (const { char, width, spans } of line.glyphs) {
        const afterPunctuation = /[.,:/-]/.test(words.at(-1).at(-1)?.char ?? "");
        if (char === " " ? !random.chance(rate * 1.5) : random.chance(afterPunctuation ? rate * 3 : rate / 8))
            words.push([]);
        const read = random.chance(rate) ? misread(char, random) : char;
        if (char !== " ")
            words.at(-1).push({ char: read, left: x, right: x + width, spans });
        x += width;
    }
    return words.filter((marks) => marks.length > 0 && (marks.some((m) => m.spans.length) || !random.chance(rate * 2)));
}
/** Sets the content on a page at least `aspect` times as high as it is wide, and reads it back. */
export function scan(content, aspect, random) {
    const scanned = random.chance(0.5);
    const rate = scanned ? random.pick([0, 0.004, 0.004, 0.01, 0.01, 0.025, 0.035]) : 0;
    const slope = scanned && random.chance(0.5) ? random.float(-1, 1) * Math.min(0.01, 3.5 / content.width) : 0;
    const margin = () => 6 + content.width * random.float(0.02, 0.12);
    const [left, top] = [margin(), margin()];
    const width = left + content.width + margin();
    const height = Math.max(top + content.height + margin(), width * aspect);
    const scale = scanned ? random.float(1.2, 3) : 1;
    const round = (value) => Math.round(value * scale * 10) / 10;
    const jitter = (size) => (scanned ? random.float(0, 0.09) * size : 0);
    const place = (marks, { y, size }) => {
        const [from, to] = [left + marks[0].left, left + marks.at(-1).right];
        const line = top + y + slope * ((from + to) / 2 - width / 2);
        const box = [
            round(from + jitter(size)),
            round(line + jitter(size)),
            round(to - jitter(size)),
            round(line + size - jitter(size)),
        ];
        return { text: marks.map((mark) => mark.char).join(""), box, marks };
    };
    const lines = content.lines
        .map((line) => cutWords(line, rate, random).map((marks) => place(marks, line)))
        .filter((words) => words.length > 0);
    // Specks and edges read as characters, in the left margin where nothing else stands.
    const specks = Array.from({ length: rate > 0.005 ? random.int(0, 3) : 0 }, (_, i) => {
        const y = ((i + random.float(0.1, 0.7)) * height) / 3;
        return [{ text: random.pick([..."|.~'a:;i-"]), box: [round(1), round(y), round(5), round(y + 6)] }];
    });
    const segments = [...lines, ...specks].map((words) => ({
        text: words.map((word) => word.text).join(" "),
        box: enclose(words.map((word) => word.box)),
        words: words.map(({ text, box }) => ({ text, box })),
    }));
    return { page: { width: round(width), height: round(height), segments }, copy: (span) => copy(lines, span) };
}
function copy(lines, span) {
    const part = (word) => word.marks.flatMap((m) => (m.spans.includes(span) ? [m.char] : [])).join("");
    const words = lines.flat().filter(part);
    return words.length > 0 ? { text: words.map(part).join(" "), boxes: words.map((word) => word.box) } : undefined;
}
