import assert from "node:assert/strict";
import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PDFDocument } from "@cantoo/pdf-lib";
import sharp from "sharp";
import { annotate, checkAnnotationPath } from "../../src/cli/annotate.ts";
import { scratchFolders } from "../models/support.ts";
import { quietJob } from "./support.ts";

const folder = scratchFolders();

/** Whether the pixel at these shares of the width and height is white. */
async function isWhite(path: string, across: number, down: number): Promise<boolean> {
  const { data, info } = await sharp(path).raw().toBuffer({ resolveWithObject: true });
  const at = info.channels * (Math.floor(down * info.height) * info.width + Math.floor(across * info.width));
  return data.subarray(at, at + 3).every((value) => value === 255);
}

test("each page with evidence is drawn, with its own boxes where they stand", async () => {
  const pdf = await PDFDocument.create();
  for (let page = 0; page < 3; page++) pdf.addPage([200, 100]);
  const evidence = [
    { page: 3, box: [120, 60, 180, 80], text: "b" },
    { page: 2, box: [20, 20, 80, 40], text: "a" },
  ] as const;
  const [out, input] = [folder(), { source: await pdf.save(), document: { pages: [] } }];
  const answers = [["</text> & \x1b\uffff", { text: "a b", confidence: 1, evidence }]] as const;
  await annotate(join(out, "out.png"), input, answers, {}, quietJob());
  assert.deepEqual(readdirSync(out).sort(), ["out-p3.png", "out.png"]);
  const samples = (name: string) =>
    Promise.all([isWhite(join(out, name), 0.25, 0.3), isWhite(join(out, name), 0.75, 0.7)]);
  assert.deepEqual(await samples("out.png"), [false, true]);
  assert.deepEqual(await samples("out-p3.png"), [true, false]);

  await checkAnnotationPath(join(out, "out.png"), []);
  symlinkSync("out.png", join(out, "link"));
  await assert.rejects(checkAnnotationPath(join(out, "out.png"), [join(out, "link")]), /would overwrite/);
});

test("only an earlier annotation is replaced", async () => {
  const path = join(folder(), "scan.png");
  writeFileSync(
    path,
    await sharp({ create: { width: 2, height: 2, channels: 3, background: "white" } })
      .png()
      .toBuffer(),
  );
  await assert.rejects(checkAnnotationPath(path, []), /not an earlier annotation/);
  await assert.rejects(checkAnnotationPath(join(folder(), "out.pdf"), []), /must end in .png/);
});
