import { toDisplayed } from "../../document/upright.ts";
import { type Format, oneLine } from "../../prompt/format.ts";
import { outOfFrame } from "../../prompt/frame.ts";
import type { Query } from "../../prompt/query.ts";
import type { Spans } from "../../prompt/spans.ts";
import type { Branch } from "./branch.ts";
import { copyValue, MAX_VALUE_TOKENS } from "./copy.ts";
import { absent, copied, type Finding, formed, type Table } from "./finding.ts";
import { choose, formValue, MAX_BOX_TOKENS, writeBox } from "./formed.ts";
import { Locator } from "./locate.ts";
import type { Pointer } from "./pointer.ts";
import { MAX_PROSE_TOKENS, readProse } from "./prose.ts";
import { TableReader, tableRoom } from "./table.ts";

export type Extras = Readonly<{
  /** Also find the phrase that the model looked at. */
  explain?: boolean;
  /** Also let the model write each value's box. */
  coordinates?: boolean;
  /** A value is read even where the model would say that there is none. */
  present?: boolean;
  /** A choice must be one of its options, and needs no evidence. */
  forced?: boolean;
}>;

/** A query as tokens, ready to be decoded after any passage. */
export type Job<Result = Finding | Table> = Readonly<{
  /** The most positions that its branch takes. */
  room: number;
  /** The tokens whose probability its branch must report. */
  score?: readonly number[];
  run(branch: Branch, spans: Spans, pointer: Pointer | undefined): Promise<Result>;
}>;

export async function jobOf(query: Query, format: Format, extras: Extras): Promise<Job> {
  const prose = query.kind === "value" && (extras.explain || extras.coordinates) ? format.prose : undefined;
  const prompt = await (prose ? prose.query(query, extras.explain === true) : format.query(query));
  const decoder: Decoder = prose
    ? { room: MAX_PROSE_TOKENS, decode: (branch, spans) => readProse(branch, spans, format) }
    : await decoderOf(query, prompt, format, extras);
  return {
    room: prompt.length + decoder.room,
    score: decoder.score,
    run(branch, spans, pointer) {
      branch.write(prompt);
      return decoder.decode(branch, spans, new Locator(spans, pointer, query.question));
    },
  };
}

type Decoder = Pick<Job, "room" | "score"> &
  Readonly<{ decode(branch: Branch, spans: Spans, locator: Locator): Promise<Finding | Table> }>;

async function decoderOf(query: Query, prompt: readonly number[], format: Format, extras: Extras): Promise<Decoder> {
  if (query.kind === "value") return valueDecoder(format, extras);
  return query.kind === "choice"
    ? choiceDecoder(query.options, format, extras)
    : tableDecoder(query.columns, prompt, format);
}

function valueDecoder(format: Format, { explain, coordinates, present }: Extras): Decoder {
  const { marks, boxCue = [] } = format;
  async function find(branch: Branch, spans: Spans, locator: Locator): Promise<Finding> {
    const first = await branch.next();
    if (first.tokens[0] === marks.formed) {
      const { text, probability } = await formValue(branch, format);
      return formed(text, locator.phrase(first.state), probability * Math.exp(first.logProbabilities[0]!));
    }
    const { words, probability } = await copyValue(branch, spans, format, { present });
    if (words.length === 0) return absent(probability);
    const finding = copied(spans, locator.value(words)!, probability);
    if (!coordinates) return finding;
    const { phrase, word } = finding.cited[0]!;
    const box = await writeBox(branch, format, [marks.end[0]!, ...boxCue]);
    return {
      ...finding,
      written: box && toDisplayed(outOfFrame(box, spans.passage.frames.get(phrase.page)!), word.angle),
    };
  }
  return {
    room: MAX_VALUE_TOKENS + 1 + boxCue.length + MAX_BOX_TOKENS,
    async decode(branch, spans, locator) {
      const finding = await find(branch, spans, locator);
      return explain ? { ...finding, attended: locator.phrase(branch.cue!, finding.cited[0]?.phrase) } : finding;
    },
  };
}

async function choiceDecoder(
  options: readonly string[],
  format: Format,
  { forced, present }: Extras,
): Promise<Decoder> {
  const { marks, tokenizer } = format;
  const spelled = await tokenizer.tokenize(options.map((option) => ` ${oneLine(option)}`));
  const spellings = [
    ...spelled.map((tokens) => [...tokens, marks.end[0]!]),
    ...(forced || present ? [] : [[marks.absent[0]!]]),
  ];
  const score = [...new Set(spellings.flat())];
  return {
    room: spellings.reduce((longest, tokens) => Math.max(longest, tokens.length), 0),
    score,
    async decode(branch, _, locator) {
      const { state } = await branch.next();
      const { index, probability } = await choose(branch, spellings, score);
      if (index === options.length) return absent(probability);
      const support = forced ? undefined : locator.phrase(state);
      return { ...formed(options[index]!, support, probability), attended: support };
    },
  };
}

async function tableDecoder(columns: readonly string[], prompt: readonly number[], format: Format): Promise<Decoder> {
  const cues = await Promise.all(columns.map((column) => format.cell(column)));
  return {
    room: tableRoom(cues),
    decode: (branch, spans, locator) => new TableReader({ branch, spans, locator, format }, cues).read(prompt),
  };
}
