import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createProgram } from "../../src/cli/program.ts";

test("the manual names every command and every flag", () => {
  const manual = readFileSync(new URL("../../docs/cli.md", import.meta.url), "utf8");
  const { commands } = createProgram(new AbortController().signal);
  const names = commands.flatMap((command) => [
    `laytext ${command.name()}`,
    ...command.options.map(({ long }) => long!),
  ]);
  assert.deepEqual(
    names.filter((name) => !new RegExp(`${name}(?![\\w-])`).test(manual)),
    [],
  );
});
