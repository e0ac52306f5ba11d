import sharp, { type Sharp } from "sharp";
import { fromRaster, type Raster, type Size, scaled, scaleToArea, toRaster } from "../ocr/raster.ts";
import type { PageSource } from "../ocr/source.ts";
import { checkLimit, type ResolvedReadOptions, selectPages } from "./options.ts";

/** The pictures of a file. Sizes come from headers, so that limits hold before anything is decoded. */
type Frames = Readonly<{
  count: number;
  size(index: number): Promise<Size>;
  load(index: number): Promise<Sharp>;
  close?(): void;
}>;

export async function openImage(bytes: Buffer, options: ResolvedReadOptions): Promise<PageSource> {
  const frames = isHeic(bytes) ? await heicFrames(bytes) : await sharpFrames(bytes);
  const sizes = new Map<number, Size>();
  try {
    for (const number of selectPages(frames.count, options)) {
      const { width, height } = await frames.size(number - 1);
      checkLimit("pixels", width * height, options.limits);
      sizes.set(number, { width, height });
    }
  } catch (error) {
    frames.close?.();
    throw error;
  }
  return {
    numbers: [...sizes.keys()],
    close: frames.close,
    async draft(number) {
      const { width, height } = sizes.get(number)!;
      return { page: { width, height, segments: [] }, unread: [0, 0, width, height] };
    },
    async draw(number, _whole, pixels) {
      const size = sizes.get(number)!;
      const target = scaled(size, Math.min(1, scaleToArea(size, pixels)));
      const image = (await frames.load(number - 1)).resize({ ...target, fit: "fill" });
      return flatten(await toRaster(image.toColourspace("srgb")));
    },
  };
}

/** sharp's prebuilt libvips decodes AVIF, but not the HEVC pictures of its sibling format. */
function isHeic(bytes: Buffer): boolean {
  if (bytes.toString("latin1", 4, 8) !== "ftyp") return false;
  return !/avi[fs]/.test(bytes.toString("latin1", 8, Math.min(256, bytes.readUInt32BE(0))));
}

async function heicFrames(buffer: Buffer): Promise<Frames> {
  const { default: heic } = await import("heic-decode");
  type Picture = Size & Awaited<ReturnType<typeof heic.all>>[number];
  const pictures = (await heic.all({ buffer })) as Picture[] & { dispose(): void };
  return {
    count: pictures.length,
    size: async (index) => pictures[index]!,
    async load(index) {
      const { data, width, height } = await pictures[index]!.decode();
      return fromRaster({ data: new Uint8Array(data.buffer), width, height }, 4);
    },
    close: pictures.dispose,
  };
}

async function sharpFrames(bytes: Buffer): Promise<Frames> {
  // Many cameras write JPEGs that draw warnings and decode well. Cut or corrupt data is an error.
  const frame = (page: number) => sharp(bytes, { page, autoOrient: true, failOn: "error", limitInputPixels: false });
  const { format, pages = 1 } = await frame(0).metadata();
  return {
    // The frames of an animation are not pages.
    count: format === "gif" || format === "webp" ? 1 : pages,
    size: async (index) => (await frame(index).metadata()).autoOrient,
    load: async (index) => frame(index),
  };
}

/** Lays transparent pixels on white; on black if all that shows is near white; on grey if there is some of each. */
async function flatten(raster: Raster): Promise<Raster> {
  const { data, width, height } = raster;
  if (data.length === 3 * width * height) return raster;
  let [visible, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    visible += data[at + 3]!;
    if (data[at]! + data[at + 1]! + data[at + 2]! > 600) light += data[at + 3]!;
  }
  const background = light > 0.98 * visible ? "black" : light > 0.1 * visible ? "gray" : "white";
  return toRaster(fromRaster(raster, 4).flatten({ background }));
}
