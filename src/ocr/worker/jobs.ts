import sharp from "sharp";
import type { Page } from "../../document/types.ts";
import type { Window } from "../../encoders/processor.ts";
import type { ResolvedReadOptions } from "../../readers/options.ts";
import type { OcrModels } from "../models.ts";
import type { Output } from "../network.ts";
import { fromRaster } from "../raster.ts";
import { toSquare } from "../resample.ts";
import { completePage, type Draft, type PageSource } from "../source.ts";

export type SourceKind = "pdf" | "image";
export type SourceOptions = Pick<ResolvedReadOptions, "password" | "pages" | "limits">;

/** Enough to read small print on a screen. */
const DISPLAY_PIXELS = 4e6;
/** A scan at 300 dpi is not scaled twice on its way to an encoder. */
const WHOLE_PIXELS = 9e6;

// This process decodes these formats alone. Others that libvips knows, such as SVG, can name files to open.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({ operation: ["Jpeg", "Png", "Webp", "Tiff", "Nsgif", "Heif"].map((f) => `VipsForeignLoad${f}Buffer`) });
sharp.cache(false);

const chunks = new Map<number, Uint8Array[]>();
const sources = new Map<number, PageSource>();
let loaded: Readonly<{ key: string; models: OcrModels }> | undefined;

async function drawWhole(file: number, number: number, pixels: number) {
  const source = sources.get(file)!;
  const { width, height } = (await source.draft(number)).page;
  return { raster: await source.draw(number, [0, 0, width, height], pixels), width, height };
}

/** What the worker does. `file` says which of the open files a job concerns. */
export const jobs = {
  async append(file: number, chunk: Uint8Array): Promise<void> {
    chunks.getOrInsert(file, []).push(chunk);
  },

  /** Opens the appended bytes and gives the numbers of the selected pages. */
  async open(file: number, kind: SourceKind, options: SourceOptions): Promise<readonly number[]> {
    const bytes = Buffer.concat(chunks.get(file) ?? []);
    chunks.delete(file);
    const source =
      kind === "pdf"
        ? await (await import("../../readers/pdf/source.ts")).openPdf(bytes, options)
        : await (await import("../../readers/image-source.ts")).openImage(bytes, options);
    sources.set(file, source);
    return source.numbers;
  },

  draft: (file: number, number: number): Promise<Draft> => sources.get(file)!.draft(number),

  async complete(file: number, number: number, draft: Draft, folder: string, threads: number): Promise<Page> {
    const key = `${threads} ${folder}`;
    if (loaded?.key !== key) {
      const { loadModels } = await import("../models.ts");
      loaded = { key, models: await loadModels(folder, threads) };
    }
    return completePage(sources.get(file)!, number, draft, loaded.models);
  },

  async render(file: number, number: number): Promise<{ png: Uint8Array; width: number; height: number }> {
    const { raster, width, height } = await drawWhole(file, number, DISPLAY_PIXELS);
    return { png: await fromRaster(raster).png({ compressionLevel: 3 }).toBuffer(), width, height };
  },

  async square(file: number, number: number, side: number): Promise<Uint8Array> {
    return toSquare((await drawWhole(file, number, WHOLE_PIXELS)).raster, side);
  },

  async openEncoder(path: string, threads: number): Promise<void> {
    await (await import("../../encoders/session.ts")).openSession(path, threads);
  },

  async encode(inputs: Window["inputs"], picture: Uint8Array, output: string): Promise<Output> {
    return (await import("../../encoders/session.ts")).runSession(inputs, picture, output);
  },

  async close(file: number): Promise<void> {
    chunks.delete(file);
    sources.get(file)?.close?.();
    sources.delete(file);
  },
};

export type Jobs = typeof jobs;
