import type { Page } from "../../document/types.ts";
import type { Random } from "../random.ts";
import type { Copied } from "../sample.ts";
import type { Block, Span } from "./layout.ts";
/** A page as an OCR engine or a PDF's text layer would give it, and where each span ended up. */
export type Scan = Readonly<{
    page: Page;
    copy(span: Span): Required<Pick<Copied, "text" | "boxes">> | undefined;
}>;
/** Sets the content on a page at least `aspect` times as high as it is wide, and reads it back. */
export declare function scan(content: Block, aspect: number, random: Random): Scan;
