import { LaytextError } from "../errors.ts";

export function malformed(format: string, fault: string): LaytextError {
  return new LaytextError("INVALID_DOCUMENT", `This is not valid ${format}: ${fault}.`);
}

export function unfinished(engine: string, state: "is still running" | "failed"): LaytextError {
  const remedy = state === "failed" ? "Run it again" : "Fetch its result once it has succeeded";
  return new LaytextError("INCOMPLETE_DOCUMENT", `The ${engine} job ${state}, so the file has no result. ${remedy}.`);
}

export function failedPage(engine: string): (page: number) => LaytextError {
  return (page) =>
    new LaytextError("PAGE_UNREADABLE", `${engine} failed on page ${page}. Run it again, or select the other pages.`);
}

/** For a valid result that was not asked to hold the page's text, and so must not pass for a blank page. */
export function textless(engine: string, holds: string, remedy: string): LaytextError {
  return new LaytextError(
    "INCOMPLETE_DOCUMENT",
    `This ${engine} result holds ${holds}, not the page's words and their boxes. ${remedy}, or pass the original file.`,
  );
}

export function severalDocuments(format: string, count: number): LaytextError {
  return new LaytextError("INVALID_DOCUMENT", `This ${format} holds ${count} documents. Pass one of them at a time.`);
}

export function unsupported(what: string): LaytextError {
  return new LaytextError("UNSUPPORTED_FORMAT", `${what}. Pass a PDF, an image, or an OCR engine's output with boxes.`);
}
