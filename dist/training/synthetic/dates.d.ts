import { type Pen } from "./pen.ts";
/** How one page writes dates and times. Days are counted from the page's own date. */
export declare class Dates {
    #private;
    constructor(pen: Pen, firstYear?: number);
    day(offset?: number, pattern?: string): string;
    /** The day without its year. */
    short(offset: number): string;
    weekday(): string;
    month(offset?: number): string;
    period(from: number, to: number): string;
    time(hour?: number): string;
}
