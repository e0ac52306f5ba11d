import { layOutPage, runsOf, textOf } from "../../document/layout.js";
import { readInput } from "../inputs.js";
import { printLines, toJson, write } from "../terminal.js";
export async function run(job, file, flags) {
    const { document } = await readInput(file, flags, job);
    await (flags.json ? write(`${toJson(document)}\n`) : printLines(linesOf(document)));
}
function linesOf({ pages }) {
    return pages.flatMap((page, index) => {
        const number = page.number ?? index + 1;
        const rows = runsOf(layOutPage(page, number), ({ row }) => row);
        const lines = rows.map((row) => row.map(({ words }) => textOf(words)).join("  "));
        return pages.length > 1 ? [`--- page ${number} ---`, ...lines] : lines;
    });
}
