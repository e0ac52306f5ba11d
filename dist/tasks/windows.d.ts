import { type Phrase } from "../document/layout.ts";
type Page = Readonly<{
    phrases: readonly Phrase[];
}>;
/** Cuts pages of phrases into windows that together hold every phrase, in order. There is always at least one. */
export declare function windowsOf(pages: AsyncIterable<Page> | Iterable<Page>): Promise<Phrase[][]>;
export {};
