import { fieldBlock, flow, sheet } from "../blocks/fields.ts";
import { Party } from "../blocks/parties.ts";
import { columnOf, type TableColumn, tableBlock } from "../blocks/table.ts";
import { Dates } from "../dates.ts";
import { type Align, type Block, type Maybe, present, span, stack, sum, within } from "../layout.ts";
import { Money } from "../money.ts";
import { brand, code, company, person } from "../names.ts";
import { type Pen, type Printed, printed, spanOf } from "../pen.ts";
import { teachClass } from "../wording/classes.ts";
import * as S from "../wording/statements.ts";
import { type Topic, topic } from "../wording/topic.ts";
import { BANK, IBAN, ITEM } from "../wording/trade.ts";

const STYLES = ["inline", "columns", "columns", "ragged", "header", "boxes", "~staggered"] as const;

/** A bank statement or a payslip. */
export function statement(pen: Pen): Block {
  const [money, dates] = [new Money(pen), new Dates(pen)];
  const page = pen.random.chance(0.6) ? bankStatement(pen, money, dates) : payslip(pen, money, dates);
  money.teach(0.6);
  return page;
}

function column(pen: Pen, about: Topic, cells: readonly Maybe<Printed>[], align: Align = 1): TableColumn {
  return { topic: about, header: pen.label(about.label), cells, align };
}

function bankStatement(pen: Pen, money: Money, dates: Dates): Block {
  const { random } = pen;
  const title = span(pen.say(S.STATEMENT_TITLES));
  teachClass(pen, "bankStatement", title);
  const bank = pen.write(pen.fact(BANK, `${brand(pen)} ${pen.say(BANK.label).split(/ |verb/)[0]}`, 1.5), {
    scale: 1.6,
  });
  const holder = pen.write(new Party(pen, S.HOLDER, person(pen), 0.8).block({}));
  const fields = [
    pen.optional(0.9, S.ACCOUNT, () => code(pen, "99999999|9999-9999|****9999"), 2),
    pen.optional(0.6, S.STATEMENT_PERIOD, () => dates.period(-30, 0), 1.5),
    pen.optional(0.5, S.STATEMENT_DATE, () => dates.day(1), 1.5),
    pen.optional(0.1, IBAN, () => pen.locale.region + code(pen, "99 9999 9999 9999")),
  ];
  const opening = money.price(100, 4000);
  const { block, closing } = transactions(pen, money, dates, opening);
  const balances = [
    pen.field(S.OPENING, money.amount(opening, 2), 2.5),
    pen.field(S.CLOSING, money.amount(closing, 3), 3),
  ];
  const head = flow(pen, [
    bank,
    pen.write(title, { scale: 1.4 }),
    holder,
    fieldBlock(pen, random.shuffled(fields), STYLES, 260),
  ]);
  if (random.chance(0.5))
    return sheet(pen, [head, fieldBlock(pen, balances, ["ragged", "header", "justified"], 260), block]);
  const [first, last] = balances.map((field) => within(fieldBlock(pen, [field], ["ragged"]), pen.width, 1));
  return sheet(pen, [head, stack([first, block, last], 6)]);
}

function transactions(pen: Pen, money: Money, dates: Dates, opening: number): { block: Block; closing: number } {
  const { random, syllabus } = pen;
  const [split, running, short] = [random.chance(0.6), random.chance(0.5), random.chance(0.5)];
  let balance = opening;
  const lines = Array.from({ length: random.int(2, 5) }, (_, i) => {
    const [cents, payee] = [money.price(4, 900) * (random.chance(0.65) ? -1 : 1), brand(pen)];
    balance += cents;
    const day = i * 5 - 28 + random.int(0, 4);
    const date = printed(short ? dates.short(day) : dates.day(day));
    const text = printed(
      pen.cased(`${pen.say(S.MOVEMENTS)} ${payee}`.trim()) + (pen.maybe(0.15) ? `\nRef ${code(pen)}` : ""),
    );
    const amount = money.amount(split ? Math.abs(cents) : cents);
    syllabus.value(
      topic(`How much was the transaction with ${payee}?|What is the amount for ${payee}?`),
      amount.value,
      0.7,
    );
    syllabus.value(
      topic(`When was the transaction with ${payee}?|On what date does ${payee} appear?`),
      date.value,
      0.5,
    );
    return { date, text, amount, out: cents < 0, balance: running && money.amount(balance) };
  });
  const amounts = split
    ? [
        column(
          pen,
          S.DEBIT,
          lines.map((line) => line.out && line.amount),
        ),
        column(
          pen,
          S.CREDIT,
          lines.map((line) => !line.out && line.amount),
        ),
      ]
    : [
        column(
          pen,
          S.AMOUNT,
          lines.map((line) => line.amount),
        ),
      ];
  const balances = column(
    pen,
    S.BALANCE,
    lines.map((line) => line.balance),
  );
  const what = [
    column(
      pen,
      ITEM.date,
      lines.map((line) => line.date),
      0,
    ),
    column(
      pen,
      S.NARRATIVE,
      lines.map((line) => line.text),
      0,
    ),
  ];
  const merged: TableColumn = { topic: S.AMOUNT, cells: lines.map((line) => line.amount), align: 1 };
  const asked = present([
    ...what,
    ...(split && random.chance(0.35) ? [merged] : amounts),
    random.chance(running ? 0.5 : 0.15) && balances,
  ]);
  syllabus.rows(S.TRANSACTIONS, asked.map(columnOf));
  syllabus.formed(
    topic("How many transactions are there?"),
    String(lines.length),
    lines.map((line) => line.text.value),
  );
  const shown = present([...what, ...(random.chance(0.25) ? amounts.toReversed() : amounts), running && balances]);
  return { block: tableBlock(pen, shown), closing: balance };
}

function payslip(pen: Pen, money: Money, dates: Dates): Block {
  const { random, syllabus } = pen;
  const title = span(pen.say(S.PAYSLIP_TITLES));
  teachClass(pen, "payslip", title);
  const employer = pen.write(new Party(pen, S.EMPLOYER, company(pen), 0.6).block({}));
  const fields = [
    pen.field(S.EMPLOYEE, person(pen), 2),
    pen.optional(0.6, S.STAFF_NUMBER, () => code(pen)),
    pen.optional(0.7, S.PAY_PERIOD, () => (random.chance(0.6) ? dates.month() : dates.period(-14, 0))),
    pen.optional(0.6, S.PAY_DATE, () => dates.day(2)),
  ];
  const months = random.chance(0.35) ? random.int(2, 11) : 0;
  const section = (list: Topic, kinds: readonly Topic[], top: number) => {
    const lines = kinds.flatMap((kind, i) => {
      const cents = money.price(top / (i ? 40 : 3), top / (i ? 5 : 1));
      const amount = i === 0 || random.chance(0.55) ? money.amount(cents) : undefined;
      const label = amount && pen.label(kind.label);
      syllabus.value(kind, spanOf(amount), 1, label);
      return label ? [{ name: { text: label, value: label }, amount, cents }] : [];
    });
    const columns = present([
      {
        ...column(
          pen,
          list,
          lines.map((line) => line.name),
          0,
        ),
        topic: topic("description|name|type"),
      },
      column(
        pen,
        S.AMOUNT,
        lines.map((line) => line.amount),
      ),
      months > 0 &&
        column(
          pen,
          S.YEAR_TO_DATE,
          lines.map((line) => money.amount(line.cents * months)),
        ),
    ]);
    syllabus.rows(list, columns.slice(0, random.int(2, 3)).map(columnOf), 0.6);
    return { block: tableBlock(pen, columns, pen.width * 0.44), cents: sum(lines.map((line) => line.cents)) };
  };
  const [earned, withheld] = [
    section(S.EARNINGS, S.EARNING_LINES, 5000),
    section(S.DEDUCTIONS, S.DEDUCTION_LINES, 700),
  ];
  const sums = [
    pen.field(S.GROSS, money.amount(earned.cents, 2), 2.5),
    pen.optional(0.7, S.WITHHELD, () => money.amount(withheld.cents, 2), 1.5),
    pen.field(S.NET, money.amount(earned.cents - withheld.cents, 3), 3),
  ];
  return sheet(pen, [
    flow(pen, [employer, pen.write(title, { scale: 1.5 })]),
    fieldBlock(pen, fields, [...STYLES, "twoColumns"]),
    flow(pen, [earned.block, withheld.block]),
    flow(pen, [fieldBlock(pen, sums, ["ragged", "header", "justified"], 300)]),
  ]);
}
