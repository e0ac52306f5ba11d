import { type Block } from "../../layout.ts";
import { type Field } from "../../pen.ts";
import type { Bill } from "./bill.ts";
/** The title, which may hold the number and the date, and the fields that go with it. */
export declare function titleAndReferences(bill: Bill, totalled: boolean): {
    title: Block;
    fields: Field[];
};
