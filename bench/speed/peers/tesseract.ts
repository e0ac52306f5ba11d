import { openTesseract } from "../../ocr-tesseract.js";
import type { Handler } from "../protocol.js";

export async function open(): Promise<Handler> {
  const tesseract = await openTesseract();
  return async (request) => {
    if (request.task !== "read") throw new Error("tesseract.js only reads");
    return { segments: await tesseract.read(request.input) };
  };
}
