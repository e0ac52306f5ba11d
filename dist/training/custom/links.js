import { oneLine } from "../../prompt/format.js";
const WORDINGS = ["{}", "What is the {}?", 'What is given as "{}"?', 'What does the "{}" field say?'];
/** Reads the links between a segment labelled "question" and one labelled "answer". In a wording, `{}` is the key. */
export function linksOf({ pages, links = [] }, random, wording) {
    const segments = pages.flatMap(({ segments }, index) => segments.map((one) => ({ ...one, page: index + 1 })));
    const byId = new Map(segments.filter(({ text }) => text.trim()).map((segment) => [segment.id, segment]));
    const pairs = links.flatMap((ids, index) => {
        const [key, value] = ["question", "answer"].map((role) => ids.map((id) => byId.get(id)).find((end) => end?.label === role));
        return key && value ? [{ key, value, name: `links.${index}` }] : [];
    });
    const plain = (key) => oneLine(key).replace(/\s*:$/, "");
    const values = new Map();
    for (const { key, value } of pairs)
        values.getOrInsert(plain(key.text).toLowerCase(), new Set()).add(value);
    return pairs.flatMap(({ key, value, name }) => {
        const text = wording ? oneLine(key.text) : plain(key.text);
        const question = (wording ?? random.pick(WORDINGS)).split("{}").join(text);
        const boxes = (value.words ?? [value]).map(({ box }) => box);
        const ambiguous = !text || values.get(plain(key.text).toLowerCase()).size > 1;
        return [{ name, question, answer: value.text, page: value.page, key: key.box, boxes, ambiguous }];
    });
}
