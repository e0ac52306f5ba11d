import { LaytextError } from "../errors.ts";
import { unsupported } from "./refusals.ts";

/** The first bytes of JPEG, PNG, GIF, WebP, TIFF, and HEIC or AVIF, each byte as one character. */
const IMAGES = [
  /^\xff\xd8\xff/,
  /^\x89PNG/,
  /^GIF8[79]a/,
  /^RIFF.{4}WEBP/s,
  /^(II[*+]\0|MM\0[*+])/,
  /^.{4}ftyp(he|m[is]f|avi)/s,
];

/** Files that people pass by mistake, so that the refusal can name them. */
const OTHERS: readonly (readonly [string, string])[] = [
  ["PK\x03\x04", "a ZIP archive or an Office document"],
  ["\xd0\xcf\x11\xe0", "an Office document or an Outlook message"],
  ["\x1f\x8b", "a gzip archive"],
  ["\0\0\0\x0cjP", "a JPEG 2000 image"],
  ["version https://git-lfs", "a Git LFS pointer whose content was not fetched"],
];

/** Tells the kind of a file from its content. */
export function sniff(bytes: Uint8Array): "pdf" | "image" | "text" {
  if (bytes.length === 0) throw new LaytextError("INVALID_DOCUMENT", "The file is empty.");
  const head = Buffer.from(bytes.subarray(0, 1024)).toString("latin1");
  if (IMAGES.some((signature) => signature.test(head))) return "image";
  const other = /^BM.{4}\0{4}/s.test(head) ? "a BMP image" : OTHERS.find(([start]) => head.startsWith(start))?.[1];
  if (other) throw unsupported(`The file is ${other}`);
  // A PDF's header may follow up to a kilobyte of other bytes, but text that mentions one is no PDF.
  return /%PDF-\d/.test(head) && !/^(\xef\xbb\xbf)?\s*([{[<]|level\t)/.test(head) ? "pdf" : "text";
}
