import { layOutPage, runsOf, textOf } from "../../document/layout.ts";
import type { Document } from "../../document/types.ts";
import type { ReadFlags } from "../flags.ts";
import { readInput } from "../inputs.ts";
import { type Job, printLines, toJson, write } from "../terminal.ts";

export async function run(job: Job, file: string, flags: ReadFlags): Promise<void> {
  const { document } = await readInput(file, flags, job);
  await (flags.json ? write(`${toJson(document)}\n`) : printLines(linesOf(document)));
}

function linesOf({ pages }: Document): string[] {
  return pages.flatMap((page, index) => {
    const number = page.number ?? index + 1;
    const rows = runsOf(layOutPage(page, number), ({ row }) => row);
    const lines = rows.map((row) => row.map(({ words }) => textOf(words)).join("  "));
    return pages.length > 1 ? [`--- page ${number} ---`, ...lines] : lines;
  });
}
