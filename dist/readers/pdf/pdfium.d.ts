import { type WrappedPdfiumModule } from "@embedpdf/pdfium";
declare const NUMBER_HEAPS: {
    readonly float: "HEAPF32";
    readonly double: "HEAPF64";
    readonly int: "HEAPU32";
};
/** One instance of PDFium, for one file. All that it allocates goes when it is collected. */
export declare class Pdfium {
    #private;
    /** The size to which its memory may grow. */
    budget: number;
    /** Whether it has asked for more. PDFium then aborts or leaves content out. */
    exhausted: boolean;
    api: WrappedPdfiumModule;
    static create(): Promise<Pdfium>;
    /** Copies bytes in, for as long as the instance lives. */
    keep(bytes: Uint8Array): number;
    /** Copies out the bytes that `fill` writes. */
    bytes(size: number, fill: (pointer: number) => void): Buffer;
    /** A UTF-16 string, from a call that returns the size that it needs. */
    string(get: (buffer: number, size: number) => number): string;
    /** The numbers that `fill` writes, to `at(0)` as a struct or to `at(0)`, `at(1)` and so on. Unwritten ones are 0. */
    numbers(type: keyof typeof NUMBER_HEAPS, count: number, fill: (at: (index: number) => number) => unknown): number[];
}
export {};
