import type { Pen } from "./pen.ts";
/** A noun of office life, or now and then any noun. */
export declare const noun: (pen: Pen) => string;
export declare const modifier: (pen: Pen) => string;
/** A regular verb and its past tense. */
export declare function verb(pen: Pen): readonly [present: string, past: string];
/** A noun phrase without its article. */
export declare function thing(pen: Pen): string;
/** An English sentence that holds no name, date or figure, without its full stop. */
export declare function clause(pen: Pen): string;
