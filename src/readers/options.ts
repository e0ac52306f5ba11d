import { z } from "zod";
import { LaytextError } from "../errors.ts";
import type { JobOptions } from "../progress.ts";

export type ReadLimits = Readonly<{
  /** The size of the file. */
  bytes: number;
  /** The pixels of one page of an image. */
  pixels: number;
  /** The pages read from one file, after `pages` has chosen among them. */
  pages: number;
  /** The words on those pages together. */
  words: number;
}>;

export type ReadOptions = JobOptions &
  Readonly<{
    /** Opens an encrypted PDF. */
    password?: string;
    /** The pages to read, by their numbers in the file, from 1. The default is all of them. */
    pages?: readonly number[];
    /** Threads for OCR. */
    threads?: number;
    /** A folder that holds the OCR models. */
    ocrDir?: string;
    limits?: Partial<ReadLimits>;
  }>;

/** Checked options, with every limit filled in and `pages` in ascending order without repeats. */
export type ResolvedReadOptions = Omit<ReadOptions, "limits"> & Readonly<{ limits: ReadLimits }>;

/** Above a 200-megapixel phone photo and a 1,000-page statement of 1,000 words a page. */
export const DEFAULT_LIMITS: ReadLimits = { bytes: 256 * 1024 * 1024, pixels: 250e6, pages: 2000, words: 2e6 };

const Count = z.int().positive();

// Other keys are dropped, not refused: tasks hand their own options on whole.
const Options = z.object({
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: z.custom<JobOptions["onProgress"]>((value) => typeof value === "function").optional(),
  password: z.string().optional(),
  pages: z
    .array(Count)
    .min(1)
    .transform((pages) => [...new Set(pages)].sort((a, b) => a - b))
    .optional(),
  threads: Count.optional(),
  ocrDir: z.string().min(1).optional(),
  limits: z
    .strictObject({
      bytes: Count.default(DEFAULT_LIMITS.bytes),
      pixels: Count.default(DEFAULT_LIMITS.pixels),
      pages: Count.default(DEFAULT_LIMITS.pages),
      words: Count.default(DEFAULT_LIMITS.words),
    })
    .default(DEFAULT_LIMITS),
});

export function resolveReadOptions(options: ReadOptions = {}): ResolvedReadOptions {
  const result = Options.safeParse(options);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new LaytextError("INVALID_ARGUMENT", `Invalid ${["options", ...path].join(".")}: ${message}.`);
}

/** Refuses `count` bytes, pixels, pages or words if that is past the limit. Call it before doing the work. */
export function checkLimit(name: keyof ReadLimits, count: number, limits: ReadLimits): void {
  if (count <= limits[name]) return;
  const [found, allowed] = [count, limits[name]].map((value) => value.toLocaleString("en-US"));
  const remedy = name === "pages" || name === "words" ? "Select fewer pages or raise" : "Raise";
  throw new LaytextError(
    "LIMIT_EXCEEDED",
    `The document has at least ${found} ${name}; the limit is ${allowed}. ${remedy} limits.${name}.`,
  );
}

/** The numbers of the pages to read from a file of `count` pages, within the limit on pages. */
export function selectPages(count: number, { pages, limits }: ResolvedReadOptions): readonly number[] {
  checkLimit("pages", pages?.length ?? count, limits);
  const missing = pages?.find((page) => page > count);
  if (missing) throw noSuchPage(missing, count);
  return pages ?? Array.from({ length: count }, (_, index) => index + 1);
}

export function noSuchPage(page: number, count: number): LaytextError {
  const pages = count === 1 ? "1 page" : `${count} pages`;
  return new LaytextError("INVALID_ARGUMENT", `The document has no page ${page}; it holds ${pages}.`);
}
