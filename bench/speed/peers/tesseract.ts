import { openTesseract } from "../../ocr-tesseract.ts";
import type { Handler } from "../protocol.ts";

export async function open(): Promise<Handler> {
  const tesseract = await openTesseract();
  return async (request) => {
    if (request.task !== "read") throw new Error("tesseract.js only reads");
    return { segments: await tesseract.read(request.input) };
  };
}
