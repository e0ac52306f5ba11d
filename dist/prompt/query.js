/**
 * How a schema field is put to the model: its keys as plain words, then its description.
 * `["billTo", "zip_code"]` with "Five digits" gives "bill to zip code (Five digits)".
 */
export function fieldQuestion(path, description) {
    const words = path
        .join(" ")
        .replace(/(\p{Ll}|\d)(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, "$1$3 $2$4")
        .replace(/[\s_-]+/g, " ")
        .trim()
        .toLowerCase();
    return description?.trim() ? `${words} (${description.trim()})` : words;
}
/** A column's question without its description, which is said once for the table and not before every cell. */
export const columnName = (column) => column.replace(/ \(.*\)$/, "");
/** For models that were trained on whole questions: a field's name is put as one. */
export const asQuestion = (text) => (/\?|\.$/.test(text) ? text : `What is the ${text}?`);
