import { readFile } from "node:fs/promises";
import { init } from "@embedpdf/pdfium";
const NUMBER_HEAPS = { float: "HEAPF32", double: "HEAPF64", int: "HEAPU32" };
let compiled;
/** One instance of PDFium, for one file. All that it allocates goes when it is collected. */
export class Pdfium {
    /** The size to which its memory may grow. */
    budget = Number.POSITIVE_INFINITY;
    /** Whether it has asked for more. PDFium then aborts or leaves content out. */
    exhausted = false;
    api;
    #scratch = 0;
    static async create() {
        compiled ??= readFile(new URL(import.meta.resolve("@embedpdf/pdfium/pdfium.wasm"))).then(WebAssembly.compile);
        const module = await compiled;
        const pdfium = new Pdfium();
        pdfium.api = await init({
            instantiateWasm(imports, receive) {
                const grow = imports.env.emscripten_resize_heap;
                imports.env.emscripten_resize_heap = (bytes) => {
                    const granted = bytes >>> 0 <= pdfium.budget && grow(bytes);
                    pdfium.exhausted ||= !granted;
                    return granted;
                };
                WebAssembly.instantiate(module, imports).then(receive);
            },
        });
        pdfium.api.PDFiumExt_Init();
        pdfium.#scratch = pdfium.#allocate(64);
        return pdfium;
    }
    /** The views change whenever the memory grows, so none is kept. */
    get #heaps() {
        return this.api.pdfium;
    }
    #allocate(size) {
        const pointer = this.api.pdfium.wasmExports.malloc(size);
        if (!pointer)
            throw new Error("out of memory");
        return pointer;
    }
    /** Copies bytes in, for as long as the instance lives. */
    keep(bytes) {
        const pointer = this.#allocate(bytes.length + 1);
        this.#heaps.HEAPU8.set(bytes, pointer);
        return pointer;
    }
    /** Copies out the bytes that `fill` writes. */
    bytes(size, fill) {
        const pointer = this.#allocate(size + 1);
        fill(pointer);
        const bytes = Buffer.from(this.#heaps.HEAPU8.subarray(pointer, pointer + size));
        this.api.pdfium.wasmExports.free(pointer);
        return bytes;
    }
    /** A UTF-16 string, from a call that returns the size that it needs. */
    string(get) {
        const size = get(0, 0);
        return this.bytes(size, (pointer) => get(pointer, size)).toString("utf16le", 0, Math.max(0, size - 2));
    }
    /** The numbers that `fill` writes, to `at(0)` as a struct or to `at(0)`, `at(1)` and so on. Unwritten ones are 0. */
    numbers(type, count, fill) {
        const size = type === "double" ? 8 : 4;
        const first = this.#scratch / size;
        this.#heaps[NUMBER_HEAPS[type]].fill(0, first, first + count);
        fill((index) => this.#scratch + index * size);
        const heap = this.#heaps[NUMBER_HEAPS[type]];
        const values = [];
        for (let index = 0; index < count; index++)
            values.push(heap[first + index]);
        return values;
    }
}
