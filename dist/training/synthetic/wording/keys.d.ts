import { type Pen } from "../pen.ts";
import { type Entry, type Maker } from "./forms.ts";
export declare const essay: Maker;
/** A made-up key. Two of the same `sense` could be taken for each other, and so never meet on a page. */
export type OpenKey = Entry & Readonly<{
    sense: readonly [subject: string, attribute: string];
}>;
/** Made-up keys for one page. They share a few subjects, so that many are near misses of each other. */
export declare function openKeys(pen: Pen, count: number): OpenKey[];
