import { readFile } from "node:fs/promises";
import { init, type WrappedPdfiumModule } from "@embedpdf/pdfium";

// Node's type declarations leave WebAssembly out.
type Imports = { env: { emscripten_resize_heap(bytes: number): boolean } };
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  instantiate(module: object, imports: Imports): Promise<object>;
};

type Heaps = Readonly<{ HEAPU8: Uint8Array; HEAPU32: Uint32Array; HEAPF32: Float32Array; HEAPF64: Float64Array }>;

const NUMBER_HEAPS = { float: "HEAPF32", double: "HEAPF64", int: "HEAPU32" } as const;

let compiled: Promise<object> | undefined;

/** One instance of PDFium, for one file. All that it allocates goes when it is collected. */
export class Pdfium {
  /** The size to which its memory may grow. */
  budget = Number.POSITIVE_INFINITY;
  /** Whether it has asked for more. PDFium then aborts or leaves content out. */
  exhausted = false;
  api!: WrappedPdfiumModule;
  #scratch = 0;

  static async create(): Promise<Pdfium> {
    compiled ??= readFile(new URL(import.meta.resolve("@embedpdf/pdfium/pdfium.wasm"))).then(WebAssembly.compile);
    const module = await compiled;
    const pdfium = new Pdfium();
    pdfium.api = await init({
      instantiateWasm(imports: Imports, receive: (instance: object) => void) {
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
  get #heaps(): Heaps {
    return this.api.pdfium as unknown as Heaps;
  }

  #allocate(size: number): number {
    const pointer = this.api.pdfium.wasmExports.malloc(size);
    if (!pointer) throw new Error("out of memory");
    return pointer;
  }

  /** Copies bytes in, for as long as the instance lives. */
  keep(bytes: Uint8Array): number {
    const pointer = this.#allocate(bytes.length + 1);
    this.#heaps.HEAPU8.set(bytes, pointer);
    return pointer;
  }

  /** Copies out the bytes that `fill` writes. */
  bytes(size: number, fill: (pointer: number) => void): Buffer {
    const pointer = this.#allocate(size + 1);
    fill(pointer);
    const bytes = Buffer.from(this.#heaps.HEAPU8.subarray(pointer, pointer + size));
    this.api.pdfium.wasmExports.free(pointer);
    return bytes;
  }

  /** A UTF-16 string, from a call that returns the size that it needs. */
  string(get: (buffer: number, size: number) => number): string {
    const size = get(0, 0);
    return this.bytes(size, (pointer) => get(pointer, size)).toString("utf16le", 0, Math.max(0, size - 2));
  }

  /** The numbers that `fill` writes, to `at(0)` as a struct or to `at(0)`, `at(1)` and so on. Unwritten ones are 0. */
  numbers(type: keyof typeof NUMBER_HEAPS, count: number, fill: (at: (index: number) => number) => unknown): number[] {
    const size = type === "double" ? 8 : 4;
    const first = this.#scratch / size;
    this.#heaps[NUMBER_HEAPS[type]].fill(0, first, first + count);
    fill((index) => this.#scratch + index * size);
    const heap = this.#heaps[NUMBER_HEAPS[type]];
    const values: number[] = [];
    for (let index = 0; index < count; index++) values.push(heap[first + index]!);
    return values;
  }
}
