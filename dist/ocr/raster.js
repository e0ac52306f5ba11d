import sharp from "sharp";
export function fromRaster({ data, width, height }, channels = 3) {
    return sharp(data, { raw: { width, height, channels }, limitInputPixels: false });
}
export async function toRaster(image) {
    const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
    return { data, width: info.width, height: info.height };
}
/** The factor that gives `size` an area of `pixels`. */
export const scaleToArea = ({ width, height }, pixels) => Math.sqrt(pixels / (width * height));
export function scaled({ width, height }, scale) {
    return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
