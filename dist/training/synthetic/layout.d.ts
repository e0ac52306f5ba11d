/** A piece of text that lessons can point at. It is known by its identity, and is printed at most once. */
export type Span = Readonly<{
    content: Text;
}>;
/** Parts of a list follow each other with nothing between them. "\n" starts a line. */
export type Text = string | Span | readonly Text[];
export type Font = Readonly<{
    size: number;
    leading: number;
    monospace: boolean;
    stretch: number;
}>;
/** Where spare room goes: 0 sets content at the left or top, 1 at the right or bottom. */
export type Align = 0 | 0.5 | 1;
export type Glyph = Readonly<{
    char: string;
    width: number;
    spans: readonly Span[];
}>;
export type Line = Readonly<{
    x: number;
    y: number;
    size: number;
    glyphs: readonly Glyph[];
}>;
/** A rectangle of typeset lines. Blocks are only ever set next to each other, so words cannot overlap. */
export type Block = Readonly<{
    width: number;
    height: number;
    lines: readonly Line[];
}>;
export type Maybe<T> = T | false | "" | null | undefined;
export declare const span: (...content: Text[]) => Span;
export declare const space: (width: number, height?: number) => Block;
export declare const present: <T>(items: readonly Maybe<T>[]) => T[];
export declare const sum: (numbers: readonly number[]) => number;
export declare function joined(parts: readonly Maybe<Text>[], separator: string): Text;
/** The text as it was written, on one line. */
export declare function plain(text: Text): string;
export declare function typeset(text: Text, font: Font, width?: number, align?: Align): Block;
/** Blocks from top to bottom. */
export declare function stack(items: readonly Maybe<Block>[], gap?: number, align?: Align): Block;
/** Blocks from left to right. */
export declare function beside(items: readonly Maybe<Block>[], gap?: number, align?: Align): Block;
/** The block within at least the given width. */
export declare function within(block: Block, width: number, align?: Align): Block;
/** Blocks from left to right, pushed apart to fill the width. */
export declare function spread(items: readonly Maybe<Block>[], width: number, align?: Align): Block;
export type GridStyle = Readonly<{
    gap: number;
    aligns?: readonly Align[];
    /** Alignment of the first row, where it differs. */
    firstAlign?: Align;
    vertical?: Align;
    /** The width to fill, and the column that takes most of the spare room. */
    width?: number;
    wide?: number;
}>;
/** Rows whose cells line up in columns, one block a row so that callers can set other lines between them. */
export declare function gridRows(rows: readonly (readonly Maybe<Block>[])[], style: GridStyle): Block[];
export declare function chunks<T>(items: readonly T[], size: number): T[][];
