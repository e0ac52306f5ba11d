import { extname } from "node:path";
import { height, width } from "../document/geometry.ts";
import type { Box } from "../document/types.ts";
import { LaytextError } from "../errors.ts";
import { exists, writeAtomically } from "../models/files.ts";
import type { RenderedPage } from "../readers/render.ts";
import type { Answer } from "../tasks/answer.ts";
import type { ReadFlags } from "./flags.ts";
import { type Input, refuseToOverwrite } from "./inputs.ts";
import { type Job, plain } from "./terminal.ts";

export type Labelled = readonly [label: string, answer: Answer];
type Mark = Readonly<{ page: number; box: Box; label: string; colour: string }>;

/** Marks our own pictures, the only files that an annotation replaces. */
const SOFTWARE = "laytext --annotate";
const COLOURS = ["#d7191c", "#0055cc", "#1a7f37", "#8e24aa", "#c75b00", "#00838f"];
const LONGEST_LABEL = 40;

export async function checkAnnotationPath(path: string, inputs: readonly string[]): Promise<void> {
  if (extname(path).toLowerCase() !== ".png") {
    throw new LaytextError("INVALID_ARGUMENT", `--annotate writes a PNG, so ${path} must end in .png.`);
  }
  await refuseToOverwrite(path, inputs);
  if (!(await exists(path))) return;
  const { default: sharp } = await import("sharp");
  const metadata = await sharp(path)
    .metadata()
    .catch(() => undefined);
  if (metadata?.exif?.includes(SOFTWARE)) return;
  throw new LaytextError("INVALID_ARGUMENT", `${path} exists and is not an earlier annotation. Name another file.`);
}

/** Draws the first page that has evidence to `path`, and each further one to a file beside it, such as out-p3.png. */
export async function annotate(path: string, input: Input, answers: readonly Labelled[], flags: ReadFlags, job: Job) {
  const { renderPage } = await import("../readers/render.ts");
  const marks = answers.flatMap(([label, { evidence }], index) =>
    evidence.map(({ page, box }, line): Mark => {
      return { page, box, label: line === 0 ? label : "", colour: COLOURS[index % COLOURS.length]! };
    }),
  );
  const pages = [...new Set(marks.map(({ page }) => page))].sort((a, b) => a - b);
  if (pages.length === 0) pages.push(input.document.pages[0]?.number ?? 1);
  for (const [index, page] of pages.entries()) {
    const target = index === 0 ? path : path.replace(/\.png$/i, `-p${page}$&`);
    await checkAnnotationPath(target, typeof input.source === "string" ? [input.source] : []);
    const rendered = await renderPage(input.source, page, { password: flags.password, signal: job.signal });
    await writeAtomically(
      target,
      await draw(
        rendered,
        marks.filter((mark) => mark.page === page),
      ),
    );
    job.note(`Drew page ${page} to ${target}`);
  }
}

async function draw(page: RenderedPage, marks: readonly Mark[]): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  const image = sharp(page.png);
  const pixels = await image.metadata();
  const [across, down] = [pixels.width / page.width, pixels.height / page.height];
  const fontSize = Math.max(10, Math.sqrt(pixels.width * pixels.height) / 110);
  const shapes = marks.map(({ box: [left, top, right, bottom], ...mark }) =>
    shapeOf({ ...mark, box: [left * across, top * down, right * across, bottom * down] }, fontSize, pixels.width),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels.width}" height="${pixels.height}"
    font-family="sans-serif" font-size="${fontSize}">${shapes.join("")}</svg>`;
  return image
    .composite([{ input: Buffer.from(svg) }])
    .withExif({ IFD0: { Software: SOFTWARE } })
    .png()
    .toBuffer();
}

/** A tinted box with its label above it, set towards the middle of the page so that it stays on it. */
function shapeOf({ box, label, colour }: Mark, fontSize: number, pageWidth: number): string {
  const [anchor, x] = box[0] < pageWidth / 2 ? ["start", box[0]] : ["end", box[2]];
  const y = box[1] > fontSize ? box[1] - fontSize / 4 : box[3] + fontSize;
  const text = asXmlText([...plain(label)].slice(0, LONGEST_LABEL).join(""));
  return `<rect x="${box[0]}" y="${box[1]}" width="${width(box)}" height="${height(box)}"
      fill="${colour}" fill-opacity="0.15" stroke="${colour}" stroke-width="${fontSize / 8}"/>
    <text x="${x}" y="${y}" text-anchor="${anchor}" fill="${colour}"
      stroke="white" stroke-width="${fontSize / 5}" paint-order="stroke">${text}</text>`;
}

const asXmlText = (text: string): string =>
  text.replace(/\p{Noncharacter_Code_Point}/gu, "").replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
