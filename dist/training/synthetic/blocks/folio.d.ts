import { type Block } from "../layout.ts";
import type { Pen } from "../pen.ts";
/** The page's number, as a running head or foot would print it, at times beside a filing number. */
export declare function folio(pen: Pen): Block | undefined;
