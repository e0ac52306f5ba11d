import { type Block } from "../../layout.js";
import { type Field } from "../../pen.js";
import type { Bill } from "./bill.js";
/** The title, which may hold the number and the date, and the fields that go with it. */
export declare function titleAndReferences(bill: Bill, totalled: boolean): {
    title: Block;
    fields: Field[];
};
