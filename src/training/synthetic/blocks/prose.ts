import { type Block, chunks, joined, present, type Text } from "../layout.ts";
import { clause, thing, verb } from "../lexicon.ts";
import { type Pen, printed, titleCase } from "../pen.ts";
import type { Source } from "../wording/forms.ts";
import { FILLERS, HEADLINES, STATEMENTS, type Statement, TEMPLATES } from "../wording/prose.ts";
import { topic } from "../wording/topic.ts";

/** Paragraphs that state a few facts, with questions on them and on facts that they leave out. */
export function paragraphs(source: Source, facts: number, width = source.pen.width): Block[] {
  const { pen } = source;
  const { random } = pen;
  const subjects = new Set<string>();
  while (subjects.size < facts + 2) subjects.add(thing(pen));
  const fixed = random.sample(STATEMENTS, subjects.size);
  const sentences = [...subjects].map((subject, i) =>
    state(source, random.chance(0.5) ? fixed[i]! : random.pick(TEMPLATES), subject, i < facts),
  );
  const fillers = Array.from({ length: random.int(0, facts > 1 && pen.maybe(0.3) ? 8 : 3) }, () =>
    random.chance(0.7) ? `${clause(pen)}.` : pen.pick(FILLERS).replace("#", thing(pen)),
  );
  const all = random.shuffled(present([...sentences, ...fillers]));
  return chunks(all, Math.max(2, Math.ceil(all.length / 2))).map((part) => pen.write(joined(part, " "), { width }));
}

/** The statement's lessons, and its sentence if it is `stated`. */
function state(source: Source, [wordings, ...slots]: Statement, subject: string, stated: boolean): Text | undefined {
  const { pen } = source;
  const [base, past] = verb(pen);
  const filled = (text: string) => text.replaceAll("#", subject).replaceAll("%ed", past).replaceAll("%", base);
  const values = slots.map(([make, asks]) => {
    const made = stated ? make(source) : undefined;
    const value = typeof made === "string" ? printed(made) : made;
    // A question that does not name its subject could be answered by another sentence.
    const named = asks.split("|").filter((ask) => ask.includes("#"));
    const safe = named.length > 0 && (!stated || pen.random.chance(0.7)) ? named.join("|") : stated && asks;
    if (safe) pen.syllabus.value(topic(filled(safe)), value?.value, value ? 1.3 : 0.6);
    return value?.text ?? "";
  });
  return stated ? pen.sentence([filled(wordings)], ...values) : undefined;
}

export function headline(pen: Pen): string {
  const title = pen.pick(HEADLINES).replace(/#/g, () => titleCase(thing(pen)));
  return pen.random.chance(0.2) ? title.toUpperCase() : pen.cased(title);
}
