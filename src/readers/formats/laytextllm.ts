import { z } from "zod";
import { array, has, type JsonFormat, Optional, Points, parse, record } from "../fields.ts";
import { malformed, severalDocuments } from "../refusals.ts";

const FORMAT = "LayTextLLM JSON";

const Sample = record({
  ocr: array(z.string()),
  poly: array(Points),
  img_size: record({ w: Optional, h: Optional }).optional(),
});

/** A record of LayTextLLM's data sets, or several that ask about the same page. */
export const layTextLlm: JsonFormat = {
  recognises: (value) => has(value, "ocr") && has(value, "poly"),
  read(parts) {
    const samples = parts.map((part) => parse(FORMAT, Sample, part));
    const pages = new Set(samples.map((sample) => JSON.stringify(sample))).size;
    if (pages > 1) throw severalDocuments(FORMAT, pages);
    const { ocr, poly, img_size: size } = samples[0]!;
    if (ocr.length !== poly.length) throw malformed(FORMAT, "ocr and poly differ in length");
    const segments = ocr.map((text, index) => ({ text, box: poly[index] }));
    return { pages: [{ width: size?.w, height: size?.h, segments }] };
  },
};
