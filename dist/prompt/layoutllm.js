import { runsOf } from "../document/layout.js";
import { tokenizeWords, tokensOf, } from "./format.js";
import { interleavedFormat, NEXT_QUESTION, OPENING } from "./interleaved.js";
/**
 * LayoutLLM's input: for each page, an encoder's rows for the picture and then for the text, in place of any tokens.
 * Questions and replies are as in our own format. Training takes the encoder's `states`, before the projectors.
 */
export async function layoutLlmFormat(tokenizer, encoder, output) {
    const [opening, closing] = [await tokensOf(tokenizer, OPENING), await tokensOf(tokenizer, NEXT_QUESTION)];
    return {
        ...(await interleavedFormat(tokenizer)),
        boxCue: undefined,
        dispose: () => encoder.dispose(),
        async passage(phrases, sheets) {
            const [positions, words, isPicture] = [[...opening], [], []];
            const frames = new Map();
            for (const own of runsOf(phrases, ({ page }) => page)) {
                const number = own[0].page;
                const page = await encoder.prepare(number, own, sheets);
                const { tokens, patches } = await encoder.rowsOf(page, output);
                const spelled = await tokenizeWords(tokenizer, page.words.map(({ word }) => word.text));
                const start = positions.push(...patches);
                // No row belongs to one of the language model's tokens, so every word starts where its page's text does.
                for (const [index, word] of page.words.entries())
                    words.push({ ...word, start, tokens: spelled[index] });
                positions.push(...tokens);
                isPicture.push(...patches.map(() => true), ...tokens.map(() => false));
                frames.set(number, sheets.frameOf(number));
            }
            return { positions: [...positions, ...closing], words, frames, isPicture };
        },
    };
}
