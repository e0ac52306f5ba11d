import { type Align, type Block, type Maybe, type Text } from "../layout.ts";
import type { Field, Pen } from "../pen.ts";
/** Ways to set labels and their values. */
export type FieldStyle = keyof typeof STYLES;
type Style = (pen: Pen, fields: readonly Field[], width: number) => Block;
/** "Label: value" on one line, now and then with nothing between them. */
export declare function inline(pen: Pen, { label, value }: Field, glue?: boolean): Text;
declare const STYLES: {
    inline: Style;
    inlineRight: Style;
    centred: Style;
    columns: Style;
    facing: Style;
    ragged: Style;
    right: Style;
    justified: Style;
    above: Style;
    header: Style;
    boxes: Style;
    below: Style;
    staggered: Style;
    /** Two fields a line, at either margin. */
    pairs: (pen: Pen, fields: readonly Readonly<{
        label: import("../layout.ts").Span;
        value: Text;
    }>[], width: number) => Readonly<{
        width: number;
        height: number;
        lines: readonly import("../layout.ts").Line[];
    }>;
    /** Two columns of labels, each with its values beside it. */
    twoColumns: (pen: Pen, fields: readonly Readonly<{
        label: import("../layout.ts").Span;
        value: Text;
    }>[], width: number) => Readonly<{
        width: number;
        height: number;
        lines: readonly import("../layout.ts").Line[];
    }>;
    /** Values typed on ruled lines, several to a row. */
    ruled: (pen: Pen, fields: readonly Readonly<{
        label: import("../layout.ts").Span;
        value: Text;
    }>[], width: number) => Readonly<{
        width: number;
        height: number;
        lines: readonly import("../layout.ts").Line[];
    }>;
    runOn: (pen: Pen, fields: readonly Readonly<{
        label: import("../layout.ts").Span;
        value: Text;
    }>[], width: number) => Readonly<{
        width: number;
        height: number;
        lines: readonly import("../layout.ts").Line[];
    }>;
};
/** Sets the fields in one of the given styles. A style marked "~" is used on held-out pages only. */
export declare function fieldBlock(pen: Pen, fields: readonly Maybe<Field>[], styles: readonly (FieldStyle | `~${FieldStyle}`)[], width?: number): Block;
/** Sets blocks down the page, often side by side where they fit. */
export declare function flow(pen: Pen, blocks: readonly Maybe<Block>[], room?: number): Block;
/** Sets blocks down the page with uneven room between them. */
export declare function sections(pen: Pen, blocks: readonly Maybe<Block>[], room?: number): Block;
/** Spreads blocks over much of a sheet's height. The footer goes to its foot, or follows the rest. */
export declare function sheet(pen: Pen, blocks: readonly Maybe<Block>[], footer?: Maybe<Block>): Block;
export declare function heading(pen: Pen, text: Text, align?: Align): Block;
export {};
