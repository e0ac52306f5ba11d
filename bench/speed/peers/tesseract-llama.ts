import { enclose } from "../../../src/document/geometry.ts";
import { openTesseract } from "../../ocr-tesseract.ts";
import type { Handler, Setup } from "../protocol.ts";
import { open as openLlama } from "./llama.ts";

/** tesseract.js reads a photo, and node-llama-cpp extracts from its words. */
export async function open(setup: Setup): Promise<Handler> {
  const [tesseract, llama] = [await openTesseract(), await openLlama(setup)];
  return async (request) => {
    if (request.task !== "extract" || typeof request.input !== "string") throw new Error("it extracts from photos");
    const segments = await tesseract.read(request.input);
    const [, , width, height] = enclose([[0, 0, 1, 1], ...segments.map(({ box }) => box)]);
    return llama({ ...request, input: { pages: [{ width, height, segments }] } });
  };
}
