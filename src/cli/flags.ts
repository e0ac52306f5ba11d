import { InvalidArgumentError, Option } from "commander";
import type { Box } from "../document/types.ts";
import type { Region } from "../tasks/answer.ts";

export type OutputFlags = Readonly<{ json?: boolean }>;
export type ReadFlags = OutputFlags & Readonly<{ password?: string; pages?: number[]; threads?: number }>;
export type ModelFlags = OutputFlags &
  Readonly<{
    model?: string;
    adapter?: string | false;
    gpu?: "auto" | "cuda" | "metal" | "vulkan" | "off" | false;
    threads?: number;
    locale?: string;
  }>;
export type TaskFlags = ReadFlags & ModelFlags & Readonly<{ image?: string }>;

/** Stops a mistyped range before it fills the memory. */
const MOST_PAGES = 100_000;

const threads = () => new Option("--threads <n>", "CPU threads").argParser(count);

const fileOptions = () => [
  new Option("--password <password>", "opens an encrypted PDF").env("LAYTEXT_PASSWORD"),
  new Option("--pages <list>", "the pages to read, such as 1,3-5").argParser(pages),
];

export const readOptions = () => [...fileOptions(), threads()];

export const loadOptions = () => [
  new Option("-m, --model <source>", "a known hub name, a checkpoint folder or a GGUF file"),
  new Option("--adapter <file>", "an adapter that was trained on the model"),
  new Option("--no-adapter", "use a chat model as it is, with the layout as spaces"),
  new Option("--gpu <backend>", "default: auto").choices(["auto", "cuda", "metal", "vulkan", "off"]),
  new Option("--no-gpu", "the same as --gpu off"),
  threads(),
];

export const modelOptions = () => [
  ...loadOptions(),
  new Option("--locale <tag>", "settles separators and the order of dates, such as de-DE"),
];

export const taskOptions = () => [
  ...modelOptions(),
  ...fileOptions(),
  new Option("--image <file>", "the PDF or picture behind OCR output, for a model that looks at it"),
];

export function integer(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}

export function count(text: string): number {
  if (integer(text) < 1) throw new InvalidArgumentError("Give a number of 1 or more.");
  return Number(text);
}

/** Items between commas. A repeated flag adds to them. */
export function list(text: string, earlier: readonly string[] = []): string[] {
  const items = text.split(",").map((item) => item.trim());
  if (items.includes("")) throw new InvalidArgumentError("An item is blank.");
  return [...earlier, ...items];
}

export function pages(text: string, earlier: readonly number[] = []): number[] {
  const numbers = [...earlier];
  for (const range of list(text)) {
    const [, from, to = from] = /^(\d{1,9})(?:-(\d{1,9}))?$/.exec(range) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(first >= 1 && last >= first)) throw new InvalidArgumentError("Give pages from 1, such as 1,3-5.");
    if (numbers.length + last - first >= MOST_PAGES) throw new InvalidArgumentError("That is too many pages.");
    for (let page = first; page <= last; page++) numbers.push(page);
  }
  return numbers;
}

/** Takes a box with or without the brackets that answers print. */
export function region(text: string): Region | Box {
  const [, page, sides = ""] = /^(?:(\d+):)?\s*\[?([^\]]*)\]?$/.exec(text) ?? [];
  const [left = Number.NaN, top = Number.NaN, right = Number.NaN, bottom = Number.NaN, ...more] =
    list(sides).map(Number);
  if (more.length > 0 || !(left < right && top < bottom)) {
    throw new InvalidArgumentError("Give left,top,right,bottom in the page's units, such as 2:40,600,300,650.");
  }
  const box = [left, top, right, bottom] as const;
  return page === undefined ? box : { page: count(page), box };
}
