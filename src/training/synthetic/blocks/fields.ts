import {
  type Align,
  type Block,
  beside,
  chunks,
  gridRows,
  joined,
  type Maybe,
  plain,
  present,
  space,
  spread,
  stack,
  sum,
  type Text,
  within,
} from "../layout.ts";
import type { Field, Pen } from "../pen.ts";

/** Ways to set labels and their values. */
export type FieldStyle = keyof typeof STYLES;
type Style = (pen: Pen, fields: readonly Field[], width: number) => Block;

/** "Label: value" on one line, now and then with nothing between them. */
export function inline(pen: Pen, { label, value }: Field, glue = false): Text {
  const tight = glue && (pen.colon !== "" || /[#.]$/.test(plain(label)));
  return [label, pen.colon, tight ? "" : " ", value];
}

function aligned(labels: Align, values: Align, fill = false): Style {
  return (pen, fields, width) => {
    const colonFirst = pen.colon !== "" && !labels && !values && pen.random.chance(0.2);
    const rows = fields.map(({ label, value }) => [
      pen.write([label, colonFirst ? "" : pen.colon]),
      pen.write([colonFirst ? ": " : "", value], { width: Math.max(110, width * 0.65) }),
    ]);
    const style = { gap: pen.random.int(6, fill ? 12 : 36), aligns: [labels, values], width: fill ? width : 0 };
    return stack(gridRows(rows, style), pen.random.pick([0, 0, 2, 5]) + pen.airiness);
  };
}

/** Labels above or below their values, in as many columns as asked for and fit. */
function boxed(order: "above" | "below", most: number, indent = 0): Style {
  return (pen, fields, width) => {
    const { random } = pen;
    const [scale, colon, align] = [
      random.float(0.72, 1),
      random.pick(["", pen.colon]),
      random.pick<Align>([0, 0, 0.5]),
    ];
    const cells = fields.map(({ label, value }) => {
      const written = beside([space(indent), pen.write(value, { width: Math.min(width, 190) })]);
      const parts = [pen.write([label, colon], { scale }), written];
      return stack(order === "above" ? parts : parts.reverse(), 1, most > 1 && !indent ? align : 0);
    });
    const fit = Math.floor(width / (Math.max(...cells.map((cell) => cell.width)) + 14));
    const count = Math.max(1, Math.min(most, fit, cells.length));
    const style = { gap: 16, aligns: cells.map(() => (count > 1 ? align : 0)), width: count > 2 ? width : 0 };
    return stack(
      gridRows(chunks(cells, count), { ...style, vertical: order === "below" ? 1 : 0 }),
      random.int(6, 14) + pen.airiness,
    );
  };
}

function lines(align: Align): Style {
  return (pen, fields, width) => {
    const glue = pen.random.chance(0.12);
    const written = fields.map((field) => pen.write(inline(pen, field, glue), { width }));
    return stack(written, pen.random.pick([0, 0, 3]) + pen.airiness, align);
  };
}

const STYLES = {
  inline: lines(0),
  inlineRight: lines(1),
  centred: lines(0.5),
  columns: aligned(0, 0),
  facing: aligned(1, 0),
  ragged: aligned(0, 1),
  right: aligned(1, 1),
  justified: aligned(0, 1, true),
  above: boxed("above", 1),
  header: boxed("above", 6),
  boxes: boxed("above", 3),
  below: boxed("below", 3),
  staggered: boxed("above", 2, 30),
  /** Two fields a line, at either margin. */
  pairs: (pen, fields, width) => {
    const glue = pen.random.chance(0.2);
    const written = fields.map((field) => pen.write(inline(pen, field, glue), { width }));
    return stack(packed(written, width, () => true, 2).map((row) => spread(row, width)));
  },
  /** Two columns of labels, each with its values beside it. */
  twoColumns: (pen, fields, width) => {
    const halves = chunks(fields, Math.ceil(fields.length / 2));
    const style = pen.random.pick([aligned(0, 0), aligned(1, 0), lines(0)]);
    return beside(
      halves.map((half) => within(style(pen, half, width / 2 - 20), width / 2 - 8)),
      16,
    );
  },
  /** Values typed on ruled lines, several to a row. */
  ruled: (pen, fields, width) => {
    const { random } = pen;
    const rule = random.pick(["", "", "____", "......"]);
    const cells = fields.map(({ label, value }) => {
      const typed = stack([
        space(0, random.float(0, 2.5)),
        pen.write(plain(value) ? value : rule, { width: width * 0.6 }),
      ]);
      return beside([pen.write([label, pen.colon]), typed, space(random.int(10, 50))], random.int(5, 24));
    });
    const rows = packed(cells, width, () => random.chance(0.7), 3);
    return stack(
      rows.map((row) =>
        beside(
          row.map((cell) => within(cell, width / row.length - 40)),
          10,
        ),
      ),
      random.int(4, 14) + pen.airiness,
    );
  },
  runOn: (pen, fields, width) => {
    const parts = fields.map((field) => inline(pen, field));
    return pen.write(joined(parts, pen.random.pick([" | ", " · ", " / "])), { width });
  },
} satisfies Record<string, Style>;

/** Sets the fields in one of the given styles. A style marked "~" is used on held-out pages only. */
export function fieldBlock(
  pen: Pen,
  fields: readonly Maybe<Field>[],
  styles: readonly (FieldStyle | `~${FieldStyle}`)[],
  width = pen.width,
): Block {
  const shown = present(fields);
  return shown.length > 0 ? STYLES[pen.pick<FieldStyle>(styles)](pen, shown, width) : space(0);
}

/** Groups blocks into rows that fit the width, joining a row when `join` agrees. */
function packed(blocks: readonly Block[], width: number, join: () => boolean, most: number): Block[][] {
  const rows: Block[][] = [];
  for (const block of blocks) {
    const row = rows.at(-1) ?? [];
    const fits = sum([...row, block].map((part) => part.width + 16)) <= width + 16;
    if (row.length > 0 && row.length < most && fits && join()) row.push(block);
    else rows.push([block]);
  }
  return rows;
}

/** Sets blocks down the page, often side by side where they fit. */
export function flow(pen: Pen, blocks: readonly Maybe<Block>[], room = 30): Block {
  const { random, width } = pen;
  const shown = present(blocks).filter((block) => block.lines.length > 0);
  const rows = packed(shown, width, () => random.chance(0.75), 3).map((row) => {
    if (row.length === 1) return within(row[0]!, width, random.pick<Align>([0, 0, 0, 1]));
    const ordered = random.chance(0.25) ? row.toReversed() : row;
    const dropped = ordered.map((block) => stack([space(0, random.pick([0, 0, 0, 5, 14])), block]));
    if (random.chance(0.6)) return spread(dropped, width);
    return gridRows([dropped], { gap: 16, width })[0]!;
  });
  return sections(pen, rows, room);
}

/** Sets blocks down the page with uneven room between them. */
export function sections(pen: Pen, blocks: readonly Maybe<Block>[], room = 30): Block {
  const shown = present(blocks).filter((block) => block.lines.length > 0);
  return stack(shown.flatMap((block, i) => [i > 0 && space(0, pen.random.float(room / 4, room)), block]));
}

/** Spreads blocks over much of a sheet's height. The footer goes to its foot, or follows the rest. */
export function sheet(pen: Pen, blocks: readonly Maybe<Block>[], footer?: Maybe<Block>): Block {
  const { random } = pen;
  const shown = present(blocks).filter((block) => block.lines.length > 0);
  const height = pen.width * 1.35;
  const spare = height * random.float(0.55, 1) - sum(shown.map((block) => block.height));
  const body = sections(pen, shown, Math.min(110, Math.max(24, (1.5 * spare) / shown.length)));
  if (!footer) return body;
  return stack([body, space(0, Math.max(20, random.chance(0.7) ? height - body.height - footer.height : 0)), footer]);
}

export function heading(pen: Pen, text: Text, align: Align = pen.random.pick<Align>([0, 0.5])): Block {
  return within(pen.write(text, { scale: pen.random.float(1.1, 1.9), align }), pen.width, align);
}
