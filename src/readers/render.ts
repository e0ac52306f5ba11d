import { LaytextError } from "../errors.js";
import { WorkerFile } from "../ocr/worker/file.js";
import { type FileInput, readBytes } from "./bytes.js";
import { type ReadOptions, resolveReadOptions } from "./options.js";
import { sniff } from "./sniff.js";

/** `width` and `height` are in the units of the page's boxes. The PNG has the same shape, at its own resolution. */
export type RenderedPage = Readonly<{ png: Uint8Array; width: number; height: number }>;

/** Draws one page of a PDF or an image as it is displayed, with at most 4 megapixels. It needs no OCR models. */
export async function renderPage(input: FileInput, pageNumber: number, options?: ReadOptions): Promise<RenderedPage> {
  const resolved = resolveReadOptions({ ...options, pages: [pageNumber] });
  const bytes = await readBytes(input, resolved);
  const kind = sniff(bytes);
  if (kind === "text") throw new LaytextError("UNSUPPORTED_FORMAT", "Only a PDF or an image can be drawn.");
  const file = new WorkerFile(kind, bytes, resolved);
  try {
    await file.open();
    return await file.onPage(pageNumber, (worker, id) => worker.run("render", id, pageNumber));
  } finally {
    file.close();
  }
}
