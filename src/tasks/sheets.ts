import type { Document } from "../document/types.ts";
import { LaytextError } from "../errors.ts";
import type { Sheets } from "../prompt/format.ts";
import type { FileInput } from "../readers/bytes.ts";
import type { ReadOptions } from "../readers/options.ts";

/** The pages as they look: one PDF or image file, or a picture for each page of the file. */
export type Pictures = FileInput | readonly FileInput[];

/** Nothing is drawn, and no file opened, unless a model asks for a picture. */
export function sheetsOf({ pages }: Document, image: Pictures | undefined, options: ReadOptions = {}): Sheets {
  const byNumber = new Map(pages.map((page, index) => [page.number ?? index + 1, page]));
  const unseen = (cause?: unknown) =>
    new LaytextError(
      "INVALID_ARGUMENT",
      "This model looks at each page too. Give it the PDF or the picture, as the document or as the image option.",
      { cause },
    );
  return {
    frameOf: (page) => [0, 0, byNumber.get(page)!.width, byNumber.get(page)!.height],
    async pictureOf(page, side) {
      const [file, number] = Array.isArray(image) ? [image[page - 1], 1] : [image, page];
      if (file === undefined) throw unseen();
      const { squarePicture } = await import("../readers/render.ts");
      return await squarePicture(file, number, side, options).catch((error) => {
        throw error?.code === "UNSUPPORTED_FORMAT" ? unseen(error) : error;
      });
    },
  };
}
