import { byId, svg } from "./dom.js";
import { markRegion } from "./region.js";
import { isDoubtful } from "./values.js";
const placed = ([x, y, right, bottom]) => ({ x, y, width: right - x, height: bottom - y });
/** OCR output has no picture, so its words are set in their boxes. */
function typeset({ segments }) {
    return segments.map(({ text, box }) => {
        const { x, y, width, height } = placed(box);
        const fitted = { "font-size": 0.85 * height, textLength: width, lengthAdjust: "spacingAndGlyphs" };
        return svg("text", { x, y: y + 0.8 * height, ...fitted }, text);
    });
}
/** Shows one page of a document at a time, with the boxes of the values on it. */
export class Sheet {
    #element = byId("sheet");
    #marks = svg("g", {});
    #number = 0;
    #entries = [];
    #lit;
    #marking = new AbortController();
    document;
    pictureOf;
    /** `pictureOf` gives undefined where a page cannot be drawn. */
    constructor(document, pictureOf) {
        this.document = document;
        this.pictureOf = pictureOf;
        byId("previous").onclick = () => this.#turnTo(this.#number - 1);
        byId("next").onclick = () => this.#turnTo(this.#number + 1);
        [byId("welcome").hidden, byId("pager").hidden, this.#element.hidden] = [true, document.pages.length < 2, false];
        this.#turnTo(1);
    }
    get #page() {
        return this.document.pages[this.#number - 1];
    }
    show(entries, lit) {
        [this.#entries, this.#lit] = [entries, lit];
        this.#turnTo(lit?.answer.evidence[0]?.page ?? this.#number);
        this.#drawMarks();
        this.#marks.querySelector(".lit")?.scrollIntoView({ block: "nearest" });
    }
    /** The region that the user marks, starting from `near`. Undefined if they give up. */
    async mark(near) {
        this.stopMarking();
        const [{ width }, { signal }, outline] = [this.#page, this.#marking, svg("g", {})];
        const onChange = (box) => {
            outline.replaceChildren(svg("rect", { ...placed(box), class: "region" }));
            this.#marks.after(outline);
        };
        this.#element.classList.add("marking");
        const start = near ?? [0.35 * width, 0.1 * width, 0.65 * width, 0.15 * width];
        const box = await markRegion(start, { element: this.#element, size: () => this.#page, onChange, signal });
        outline.remove();
        if (!signal.aborted)
            this.#element.classList.remove("marking");
        return box && { page: this.#number, box };
    }
    stopMarking() {
        this.#marking.abort();
        this.#marking = new AbortController();
        this.#element.classList.remove("marking");
    }
    #turnTo(number) {
        if (number === this.#number || !this.document.pages[number - 1])
            return;
        this.#number = number;
        const [page, face] = [this.#page, svg("g", {})];
        const { width, height } = page;
        byId("place").textContent = `Page ${number} of ${this.document.pages.length}`;
        this.#element.replaceChildren(svg("svg", { viewBox: `0 0 ${width} ${height}` }, face, this.#marks));
        this.#drawMarks();
        void this.pictureOf(number).then((picture) => {
            if (!picture)
                return face.append(...typeset(page));
            const href = URL.createObjectURL(picture);
            face.append(Object.assign(svg("image", { href, width, height }), { onload: () => URL.revokeObjectURL(href) }));
        });
    }
    #drawMarks() {
        const marks = this.#entries.flatMap((entry) => {
            const kind = entry === this.#lit ? "lit" : isDoubtful(entry) ? "doubtful" : "";
            const here = entry.answer.evidence.filter(({ page }) => page === this.#number);
            return here.map(({ box }) => svg("rect", { ...placed(box), class: kind }));
        });
        this.#marks.replaceChildren(...marks);
    }
}
