import { type Block } from "../layout.ts";
import { type Pen } from "../pen.ts";
/** Points under a caption, with questions on each by its place in the list. */
export declare function bulletList(pen: Pen, caption: string): Block;
/** A presentation's slide. */
export declare function slide(pen: Pen): Block;
/** A table of contents. */
export declare function contents(pen: Pen): Block;
/** The first page of an agreement between two companies. */
export declare function contract(pen: Pen): Block;
/** An advertisement with an offer. */
export declare function advertisement(pen: Pen): Block;
