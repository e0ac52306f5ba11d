import { type Block, beside, type Span, span, stack } from "../layout.ts";
import { words } from "../names.ts";
import { capitalised, type Pen } from "../pen.ts";
import { FLAGS, NO, SUBJECTS, TICKS, YES } from "../wording/forms.ts";
import { type Topic, topic } from "../wording/topic.ts";

/** Ticked and empty boxes as they reach us. An engine often reads the cross alone. */
const MARKS = [
  ["☒", "☐"],
  ["☑", "☐"],
  ["[X]", "[ ]"],
  ["(x)", "( )"],
  ["X", ""],
  ["X", ""],
  ["x", "__"],
] as const;

/** Rows of check boxes, some with none ticked. */
export function checkBoxes(pen: Pen): Block {
  const { random } = pen;
  const [ticked, empty] = random.pick(MARKS);
  const [after, vertical] = [random.chance(0.25), random.chance(0.25)];
  const row = (label: Span, options: readonly Span[], chosen: number) => {
    const boxes = options.map((option, i) => {
      const mark = pen.write(i === chosen ? ticked : empty || " ");
      const parts = [{ ...mark, width: Math.max(mark.width, 9) }, pen.write(option)];
      return beside(after ? parts.reverse() : parts, 4);
    });
    return beside([pen.write([label, pen.colon]), vertical ? stack(boxes) : beside(boxes, random.int(20, 36))], 22);
  };
  const [unasked, ...asked] = random.sample(FLAGS, random.int(1, 3));
  pen.syllabus.yesNo(unasked!, undefined, undefined, 1);
  const flags = asked.map((flag) => {
    const [label, options] = [pen.label(flag.label), [span(pen.say(YES)), span(pen.say(NO))]];
    const chosen = random.pick([0, 0, 0, 1, 1, 1, -1]);
    pen.syllabus.yesNo(flag, chosen < 0 ? undefined : chosen === 0, options[chosen], 3);
    return row(label, options, chosen);
  });
  if (flags.length > 0 && random.chance(0.5)) return stack(flags, 5);

  const [group, names, shown] = optionGroup(pen);
  const [label, options] = [pen.label(group.label), shown.map((name) => span(pen.cased(name)))];
  const chosen = random.chance(0.15) ? -1 : random.int(0, options.length - 1);
  pen.syllabus.choice(group, random.shuffled(names), names[chosen], options[chosen], 4);
  pen.syllabus.value(group, options[chosen], 1.5, label);
  return stack(random.shuffled([...flags, row(label, options, chosen)]), 5);
}

function optionGroup(pen: Pen): [Topic, names: string[], shown: string[]] {
  const { random } = pen;
  if (pen.locale.language !== "en" || random.chance(0.4)) {
    const [group, options] = random.pick(TICKS);
    return [group, options.map((option) => option[0]!.toLowerCase()), options.map((option) => pen.say(option))];
  }
  const label = `${random.pick(SUBJECTS)} ${pen.pick("Class|Option|Level|Method")}`;
  const names = [...new Set(Array.from({ length: random.int(2, 4) }, () => words(pen, 1, 1))), "other"];
  const key = label.toLowerCase();
  return [topic(`${key}|Which ${key} is ticked?|Which ${key} was selected?`, "", label), names, names.map(capitalised)];
}
