export type Order = "DMY" | "MDY" | "YMD" | "YDM";
export type PrintedDate = Readonly<{
    /** What parts its numbers: "/", ".", "-", a space or nothing. "name" where the month is a word. */
    separator: string;
    fullYear: boolean;
    /** The days of the calendar that it can mean. */
    readings: readonly Readonly<{
        order: Order;
        iso: string;
    }>[];
}>;
/** The dates in a text that have a day, a month and a year. */
export declare function printedDates(text: string, languages: () => ReadonlySet<string>): PrintedDate[];
/** Digits that are a date only because one was asked for: "20190403", "03042019", "03 04 2019". */
export declare function bareDates(text: string): PrintedDate[];
