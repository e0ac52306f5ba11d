import { toDisplayed } from "../../document/upright.js";
import { oneLine } from "../../prompt/format.js";
import { outOfFrame } from "../../prompt/frame.js";
import { copyValue, MAX_VALUE_TOKENS } from "./copy.js";
import { absent, copied, formed } from "./finding.js";
import { choose, formValue, MAX_BOX_TOKENS, writeBox } from "./formed.js";
import { Locator } from "./locate.js";
import { MAX_PROSE_TOKENS, readProse } from "./prose.js";
import { TableReader, tableRoom } from "./table.js";
export async function jobOf(query, format, extras) {
    const prose = query.kind === "value" && (extras.explain || extras.coordinates) ? format.prose : undefined;
    const prompt = await (prose ? prose.query(query, extras.explain === true) : format.query(query));
    const decoder = prose
        ? { room: MAX_PROSE_TOKENS, decode: (branch, spans) => readProse(branch, spans, format) }
        : await decoderOf(query, prompt, format, extras);
    return {
        room: prompt.length + decoder.room,
        score: decoder.score,
        run(branch, spans, pointer) {
            branch.write(prompt);
            return decoder.decode(branch, spans, new Locator(spans, pointer, query.question));
        },
    };
}
async function decoderOf(query, prompt, format, extras) {
    if (query.kind === "value")
        return valueDecoder(format, extras);
    return query.kind === "choice"
        ? choiceDecoder(query.options, format, extras)
        : tableDecoder(query.columns, prompt, format);
}
function valueDecoder(format, { explain, coordinates, present }) {
    const { marks, boxCue = [] } = format;
    async function find(branch, spans, locator) {
        const first = await branch.next();
        if (first.tokens[0] === marks.formed) {
            const { text, probability } = await formValue(branch, format);
            return formed(text, locator.phrase(first.state), probability * Math.exp(first.logProbabilities[0]));
        }
        const { words, probability } = await copyValue(branch, spans, format, { present });
        if (words.length === 0)
            return absent(probability);
        const finding = copied(spans, locator.value(words), probability);
        if (!coordinates)
            return finding;
        const { phrase, word } = finding.cited[0];
        const box = await writeBox(branch, format, [marks.end[0], ...boxCue]);
        return {
            ...finding,
            written: box && toDisplayed(outOfFrame(box, spans.passage.frames.get(phrase.page)), word.angle),
        };
    }
    return {
        room: MAX_VALUE_TOKENS + 1 + boxCue.length + MAX_BOX_TOKENS,
        async decode(branch, spans, locator) {
            const finding = await find(branch, spans, locator);
            return explain ? { ...finding, attended: locator.phrase(branch.cue, finding.cited[0]?.phrase) } : finding;
        },
    };
}
async function choiceDecoder(options, format, { forced, present }) {
    const { marks, tokenizer } = format;
    const spelled = await tokenizer.tokenize(options.map((option) => ` ${oneLine(option)}`));
    const spellings = [
        ...spelled.map((tokens) => [...tokens, marks.end[0]]),
        ...(forced || present ? [] : [[marks.absent[0]]]),
    ];
    const score = [...new Set(spellings.flat())];
    return {
        room: spellings.reduce((longest, tokens) => Math.max(longest, tokens.length), 0),
        score,
        async decode(branch, _, locator) {
            const { state } = await branch.next();
            const { index, probability } = await choose(branch, spellings, score);
            if (index === options.length)
                return absent(probability);
            const support = forced ? undefined : locator.phrase(state);
            return { ...formed(options[index], support, probability), attended: support };
        },
    };
}
async function tableDecoder(columns, prompt, format) {
    const cues = await Promise.all(columns.map((column) => format.cell(column)));
    return {
        room: tableRoom(cues),
        decode: (branch, spans, locator) => new TableReader({ branch, spans, locator, format }, cues).read(prompt),
    };
}
