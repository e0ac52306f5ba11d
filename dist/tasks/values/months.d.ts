/** The months, from 1, that a folded word can name. "listopada" is November in Polish and October in Croatian. */
export declare function monthsNamed(word: string, languages: () => ReadonlySet<string>): number[];
