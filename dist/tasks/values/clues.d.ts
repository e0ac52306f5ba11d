import { type Region } from "./regions.ts";
/** A sign of where a document comes from. A language or a currency may fit several countries. */
export type Clue = Readonly<{
    regions: readonly Region[];
    weight: number;
    kind: "place" | "language" | "currency";
}>;
/** Everything in a document's text that tells where it comes from. */
export declare function cluesIn(text: string, currencies: ReadonlySet<string>): Clue[];
