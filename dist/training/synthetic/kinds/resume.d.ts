import { type Block } from "../layout.ts";
import { type Pen } from "../pen.ts";
export declare function resume(pen: Pen): Block;
