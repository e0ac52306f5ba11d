import sharp from "sharp";
import { fromRaster } from "../raster.js";
import { toSquare } from "../resample.js";
import { completePage } from "../source.js";
/** Enough to read small print on a screen. */
const DISPLAY_PIXELS = 4e6;
/** A scan at 300 dpi is not scaled twice on its way to an encoder. */
const WHOLE_PIXELS = 9e6;
// This process decodes these formats alone. Others that libvips knows, such as SVG, can name files to open.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({ operation: ["Jpeg", "Png", "Webp", "Tiff", "Nsgif", "Heif"].map((f) => `VipsForeignLoad${f}Buffer`) });
sharp.cache(false);
const chunks = new Map();
const sources = new Map();
let loaded;
async function drawWhole(file, number, pixels) {
    const source = sources.get(file);
    const { width, height } = (await source.draft(number)).page;
    return { raster: await source.draw(number, [0, 0, width, height], pixels), width, height };
}
/** What the worker does. `file` says which of the open files a job concerns. */
export const jobs = {
    async append(file, chunk) {
        chunks.getOrInsert(file, []).push(chunk);
    },
    /** Opens the appended bytes and gives the numbers of the selected pages. */
    async open(file, kind, options) {
        const bytes = Buffer.concat(chunks.get(file) ?? []);
        chunks.delete(file);
        const source = kind === "pdf"
            ? await (await import("../../readers/pdf/source.js")).openPdf(bytes, options)
            : await (await import("../../readers/image-source.js")).openImage(bytes, options);
        sources.set(file, source);
        return source.numbers;
    },
    draft: (file, number) => sources.get(file).draft(number),
    async complete(file, number, draft, folder, threads) {
        const key = `${threads} ${folder}`;
        if (loaded?.key !== key) {
            const { loadModels } = await import("../models.js");
            loaded = { key, models: await loadModels(folder, threads) };
        }
        return completePage(sources.get(file), number, draft, loaded.models);
    },
    async render(file, number) {
        const { raster, width, height } = await drawWhole(file, number, DISPLAY_PIXELS);
        return { png: await fromRaster(raster).png({ compressionLevel: 3 }).toBuffer(), width, height };
    },
    async square(file, number, side) {
        return toSquare((await drawWhole(file, number, WHOLE_PIXELS)).raster, side);
    },
    async openEncoder(path, threads) {
        await (await import("../../encoders/session.js")).openSession(path, threads);
    },
    async encode(inputs, picture, output) {
        return (await import("../../encoders/session.js")).runSession(inputs, picture, output);
    },
    async close(file) {
        chunks.delete(file);
        sources.get(file)?.close?.();
        sources.delete(file);
    },
};
