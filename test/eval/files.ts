import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "laytext-eval-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function save(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A page with one segment for each line. */
export function pageOf(...lines: string[]) {
  const segments = lines.map((text, i) => ({ text, box: [10, 30 * i, 10 + 10 * text.length, 30 * i + 20] as const }));
  return { width: 600, height: 800, segments };
}

export function jsonLines(documents: readonly object[]): string {
  return documents.map((document) => JSON.stringify(document)).join("\n");
}
