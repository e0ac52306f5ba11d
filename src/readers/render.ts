import { LaytextError } from "../errors.ts";
import { WorkerFile } from "../ocr/worker/file.ts";
import type { WorkerProcess } from "../ocr/worker/process.ts";
import { type FileInput, readBytes } from "./bytes.ts";
import { type ReadOptions, resolveReadOptions } from "./options.ts";
import { sniff } from "./sniff.ts";

/** `width` and `height` are in the units of the page's boxes. The PNG has the same shape, at its own resolution. */
export type RenderedPage = Readonly<{ png: Uint8Array; width: number; height: number }>;

async function onPage<T>(
  input: FileInput,
  pageNumber: number,
  options: ReadOptions | undefined,
  job: (worker: WorkerProcess, id: number) => Promise<T>,
): Promise<T> {
  const resolved = resolveReadOptions({ ...options, pages: [pageNumber] });
  const bytes = await readBytes(input, resolved);
  const kind = sniff(bytes);
  if (kind === "text") throw new LaytextError("UNSUPPORTED_FORMAT", "Only a PDF or an image can be drawn.");
  using file = new WorkerFile(kind, bytes, resolved);
  await file.open();
  return await file.onPage(pageNumber, job);
}

/** Draws one page of a PDF or an image as it is displayed, with at most 4 megapixels. It needs no OCR models. */
export function renderPage(input: FileInput, page: number, options?: ReadOptions): Promise<RenderedPage> {
  return onPage(input, page, options, (worker, id) => worker.run("render", id, page));
}

/** One page squeezed into a square, as RGB bytes. */
export function squarePicture(
  input: FileInput,
  page: number,
  side: number,
  options?: ReadOptions,
): Promise<Uint8Array> {
  return onPage(input, page, options, (worker, id) => worker.run("square", id, page, side));
}
