/** A caller's text on one line, so that it cannot pose as a part of the prompt. */
export const oneLine = (text) => text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
export async function tokensOf(tokenizer, text) {
    return (await tokenizer.tokenize([text]))[0];
}
/** Each word on its own after a space, so that an answer copies the very tokens that the page has. */
export async function tokenizeWords(tokenizer, words) {
    const distinct = [...new Set(words)];
    const tokens = await tokenizer.tokenize(distinct.map((word) => ` ${word}`));
    const byWord = new Map(distinct.map((word, index) => [word, tokens[index]]));
    return words.map((word) => byWord.get(word));
}
