/** Everything that can be asked of a document. Each query is one branch after the document's positions. */
export type Query = 
/** One value: a question in words, or a schema field's name. `history` holds earlier turns, oldest first. */
Readonly<{
    kind: "value";
    question: string;
    history?: readonly Turn[];
}>
/** A table, or with one column a list of values. */
 | Readonly<{
    kind: "rows";
    question: string;
    columns: readonly string[];
}>
/** One of the given options: a class, an enum, yes or no. */
 | Readonly<{
    kind: "choice";
    question: string;
    options: readonly string[];
}>;
export type Turn = Readonly<{
    question: string;
    answer: string | null;
}>;
/**
 * How a schema field is put to the model: its keys as plain words, then its description.
 * `["billTo", "zip_code"]` with "Five digits" gives "bill to zip code (Five digits)".
 */
export declare function fieldQuestion(path: readonly string[], description?: string): string;
/** A column's question without its description, which is said once for the table and not before every cell. */
export declare const columnName: (column: string) => string;
/** For models that were trained on whole questions: a field's name is put as one. */
export declare const asQuestion: (text: string) => string;
