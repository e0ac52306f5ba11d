import { enclose } from "../../document/geometry.ts";
import { fieldQuestion } from "../../prompt/query.ts";
import type { Copied, Formed, Lesson } from "../sample.ts";
import { type Maybe, plain, present, type Span, span } from "./layout.ts";
import type { Pen } from "./pen.ts";
import type { Scan } from "./scan.ts";
import { checkOn } from "./wording/checks.ts";
import { asField, byLabel, inWords, keyFor, questionFor } from "./wording/questions.ts";
import type { Topic } from "./wording/topic.ts";

/** A column of a table: its cells are null or missing where nothing is printed. */
export type Column = Readonly<{ topic: Topic; cells: readonly Maybe<Span>[]; header?: Span }>;

/** A lesson that waits for the page to be scanned. It gives nothing if its words were not printed. */
type Draft = readonly [make: (scan: Scan) => Lesson | undefined, weight: number];

const NULL_SHARE = 0.18;

/** Everything that could be taught on a page, from which a few lessons are drawn. */
export class Syllabus {
  /** How often a labelled value is asked for by quoting its label. */
  quoting = 0.12;
  readonly #pen: Pen;
  readonly #labels: string[] = [];
  readonly #facts: { topic: Topic; value: Maybe<Span> }[] = [];
  readonly #drafts: Record<"found" | "absent" | "rows" | "choice", Draft[]> = {
    found: [],
    absent: [],
    rows: [],
    choice: [],
  };

  constructor(pen: Pen) {
    this.#pen = pen;
  }

  /** A printed label. One that is printed twice is never quoted in a question. */
  label(text: string): Span {
    this.#labels.push(text.toLowerCase());
    return span(text);
  }

  /** A value to copy, or with none a question that the page does not answer. */
  value(topic: Topic, value: Maybe<Span>, weight = 1, label?: Span, quotable = true): void {
    const make = (scan: Scan): Lesson | undefined => {
      const reply = value ? copied(scan, value, label) : null;
      const question = this.#quote(quotable ? label : undefined) ?? questionFor(this.#pen, topic, !value);
      return reply === undefined ? undefined : { kind: "value", question, reply };
    };
    this.#drafts[value ? "found" : "absent"].push([make, weight]);
    if (weight >= 1) this.#facts.push({ topic, value });
  }

  /** A value under a label that names other values too, such as a column's header, and so cannot stand for it. */
  under(topic: Topic, value: Maybe<Span>, weight: number, label: Span | undefined): void {
    this.value(topic, value, weight, label, false);
  }

  /** A question that quotes a label which the page lacks. */
  missingLabel(label: string, weight = 1): void {
    const make = (): Lesson | undefined =>
      this.#labels.some((other) => other.includes(label.toLowerCase()))
        ? undefined
        : { kind: "value", question: byLabel(this.#pen, label), reply: null };
    this.#drafts.absent.push([make, weight]);
  }

  /** A question that makes sense only after an earlier one. */
  followUp(earlier: Topic, answer: Span, question: string, value: Maybe<Span>, weight = 0.4): void {
    const make = (scan: Scan): Lesson | undefined => {
      const [before, reply] = [scan.copy(answer), value ? copied(scan, value) : null];
      if (!before || reply === undefined) return undefined;
      const history = [{ question: inWords(this.#pen, earlier), answer: before.text }];
      return { kind: "value", question: this.#pen.pick(question), history, reply };
    };
    this.#drafts[value ? "found" : "absent"].push([make, weight]);
  }

  /** A question in words whose answer is formed, such as a count. */
  formed(topic: Topic, answer: string, support: readonly Maybe<Span>[], weight = 0.4): void {
    const make = (scan: Scan): Lesson => ({
      kind: "value",
      question: inWords(this.#pen, topic),
      reply: formed(scan, answer, support),
    });
    this.#drafts.found.push([make, weight]);
  }

  choice(topic: Topic, options: readonly string[], answer: Maybe<string>, support: Maybe<Span>, weight = 1): void {
    const make = (scan: Scan): Lesson => ({
      kind: "choice",
      question: (this.#pen.random.chance(0.55) && asField(this.#pen, topic)) || this.#question(topic),
      options,
      reply: answer ? formed(scan, answer, [support]) : null,
    });
    this.#drafts.choice.push([make, weight]);
  }

  /** A choice between the right option, if the page gives one, and a few of the others. */
  among(topic: Topic, all: readonly string[], answer: Maybe<string>, support: Maybe<Span>, weight = 1): void {
    const { random } = this.#pen;
    const others = [...new Set(all)].filter((option) => option !== answer);
    const options = present([answer, ...random.sample(others, random.int(answer ? 1 : 2, 4))]);
    this.choice(topic, random.shuffled(options), answer, support, weight);
  }

  /** A boolean field, and now and then the same as a question. An undefined answer is one the page does not give. */
  yesNo(topic: Topic, answer: boolean | undefined, support: Maybe<Span>, weight = 1): void {
    const word = answer === undefined ? undefined : answer ? "yes" : "no";
    this.choice(topic, ["yes", "no"], word, support, weight);
    if (word) this.formed({ ...topic, asks: this.#question(topic) }, word, [support], weight / 2);
  }

  /** A table's rows, in the given columns. With no cells it teaches the empty reply. */
  rows(topic: Topic, columns: readonly Column[], weight = 1, exactKeys = false): void {
    const pen = this.#pen;
    const make = (scan: Scan): Lesson => {
      const count = Math.max(...columns.map(({ cells }) => cells.length));
      const cell = ({ cells, header }: Column, row: number) => (cells[row] && copied(scan, cells[row], header)) || null;
      const reply = Array.from({ length: count }, (_, row) => columns.map((column) => cell(column, row)));
      const name = ({ topic, cells }: Column) =>
        exactKeys ? topic.asks.split("|")[0]! : this.#columnName(topic, !cells.some(Boolean));
      const question = exactKeys && pen.random.chance(0.6) ? topic.asks.split("|")[0]! : this.#columnName(topic, false);
      const names = columns.map((column) => (column.topic === topic ? question : name(column)));
      return { kind: "rows", question, columns: names, reply: reply.filter((row) => row.some(Boolean)) };
    };
    this.#drafts.rows.push([make, weight]);
  }

  list(topic: Topic, cells: readonly Maybe<Span>[], weight = 1): void {
    this.rows(topic, [{ topic, cells }], weight);
  }

  /** Draws the page's lessons, favouring those of greater weight. */
  lessons(scan: Scan): Lesson[] {
    const { random } = this.#pen;
    const { found, absent, rows, choice } = this.#drafts;
    const draw = (drafts: readonly Draft[], count: number): Lesson[] => {
      const keyed = drafts.map(([make, weight]) => ({ make, key: random.float() ** (1 / weight) }));
      const drawn = keyed.sort((a, b) => b.key - a.key).slice(0, count);
      return present(drawn.map(({ make }) => make(scan)));
    };
    const values = draw(found, random.int(8, 11));
    const nulls = draw(absent, Math.floor((values.length * NULL_SHARE) / (1 - NULL_SHARE) + random.float()));
    const tables = draw(rows, Math.min(2, Math.floor(rows.reduce((total, [, w]) => total + w, 0) + random.float())));
    const choices = draw(choice, random.chance(0.35) ? 2 : 1);
    const all = present([...values, ...nulls, ...tables, ...choices, random.chance(0.6) && this.#check(scan)]);
    const unique = new Map(all.map((lesson) => [lesson.kind === "rows" ? lesson : lesson.question, lesson]));
    return random.shuffled([...unique.values()]).slice(0, 16);
  }

  /** A yes-or-no question on one of the page's values. */
  #check(scan: Scan): Lesson | undefined {
    const facts = this.#facts.map(({ topic, value }) => ({
      topic,
      value,
      text: value ? scan.copy(value)?.text : null,
    }));
    const check = checkOn(this.#pen, facts);
    if (!check) return undefined;
    const { question } = check;
    const reply = formed(scan, check.holds ? "yes" : "no", [check.fact.value]);
    if (this.#pen.random.chance(0.75)) return { kind: "value", question, reply };
    return { kind: "choice", question, options: ["yes", "no"], reply };
  }

  #columnName(topic: Topic, absent: boolean): string {
    const { random } = this.#pen;
    const about = topic.about && random.chance(0.13) ? this.#pen.pick(topic.about) : undefined;
    return fieldQuestion([keyFor(this.#pen, topic, absent, true)!], about);
  }

  /** One of the topic's own questions, as "What is the ...?" does not suit a choice. */
  #question(topic: Topic): string {
    return this.#pen.pick(topic.asks.split("|").filter((ask) => ask.endsWith("?")));
  }

  #quote(label: Span | undefined): string | undefined {
    if (!label || !this.#pen.random.chance(this.quoting)) return undefined;
    const text = plain(label);
    const once = this.#labels.filter((other) => other === text.toLowerCase()).length === 1;
    return once && /\p{L}{2}/u.test(text) ? byLabel(this.#pen, text) : undefined;
  }
}

function copied(scan: Scan, value: Span, label?: Span): Copied | undefined {
  const [found, named] = [scan.copy(value), label && scan.copy(label)];
  return found && named ? { ...found, label: enclose(named.boxes) } : found;
}

function formed(scan: Scan, answer: string, support: readonly Maybe<Span>[]): Formed {
  const boxes = present(support).flatMap((part) => scan.copy(part)?.boxes ?? []);
  return boxes.length > 0 ? { formed: answer, support: enclose(boxes) } : { formed: answer };
}
