import { type Align, type Block, type Maybe, type Span } from "../layout.ts";
import { type Pen, type Printed } from "../pen.ts";
import type { Column } from "../syllabus.ts";
import { type Source } from "../wording/forms.ts";
import { type Topic } from "../wording/topic.ts";
export type TableColumn = Readonly<{
    topic: Topic;
    header?: Span;
    cells: readonly Maybe<Printed>[];
    align: Align;
}>;
export declare const columnOf: ({ topic, header, cells }: TableColumn) => Column;
/** Sets columns under their headers. */
export declare function tableBlock(pen: Pen, columns: readonly TableColumn[], width?: number): Block;
/** A table of figures with lessons on its cells, columns and rows. */
export declare function dataTable(source: Source, mostRows: number, weight?: number): Block;
