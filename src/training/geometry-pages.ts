import type { Page, Segment } from "../document/types.ts";
import type { Tokenizer } from "../llm/types.ts";
import { bytesOf } from "../prompt/spans.ts";
import type { Random } from "./random.ts";
import type { Lesson, Sample } from "./sample.ts";

const SIZE = 1000;

/** Plain words that are one token each, from the part of the vocabulary that every base has. */
export function plainWords(tokenizer: Tokenizer): string[] {
  const pieces = Array.from({ length: 32_000 }, (_, token) => bytesOf(tokenizer, token));
  return pieces.filter((piece) => /^ [a-z]{4,8}$/.test(piece)).map((piece) => piece.trim());
}

const capitalised = (word: string): string => word[0]!.toUpperCase() + word.slice(1);

function printed(text: string, left: number, top: number, height: number): Segment {
  return { text, box: [left, top, left + 0.5 * height * text.length, top + height] };
}

const pageOf = (segments: Segment[]): Page => ({ width: SIZE, height: SIZE, segments });

function figure(random: Random): string {
  const digits = (count: number): string => Array.from({ length: count }, () => random.int(0, 9)).join("");
  return random.pick([
    digits(random.int(1, 6)),
    `${random.int(1, 999)}.${digits(2)}`,
    `${digits(2)}/${digits(2)}/20${digits(2)}`,
  ]);
}

/** Words and figures strewn over a page, with nothing to ask: it teaches each token where it lies. */
export function scatteredPage(words: readonly string[], random: Random): Sample {
  const casing = [(word: string) => word, capitalised, (word: string) => word.toUpperCase()];
  const size = random.float(9, 40);
  const segments = Array.from({ length: 24 }, () => {
    const [cased, length] = [random.pick(casing), random.pick([1, 1, 1, 1, 2, 2, 3, 5])];
    const parts = Array.from({ length }, () => (random.chance(0.7) ? cased(random.pick(words)) : figure(random)));
    const text = parts.join(" ") + (random.chance(0.15) ? ":" : "");
    const height = Math.min(size * random.float(0.8, 1.2), (2 * SIZE) / text.length);
    return printed(text, random.float(0, SIZE - 0.5 * height * text.length), random.float(0, SIZE - height), height);
  });
  return { page: pageOf(segments), lessons: [] };
}

export type Pairing = "beside" | "below";

/** Random words as keys and values. Fed in random order, only their boxes say which value is whose. */
export function pairedPage(words: readonly string[], random: Random, pairing: Pairing, pairs = 8): Sample {
  const chosen = new Set<string>();
  while (chosen.size < 2 * pairs) chosen.add(random.pick(words));
  const texts = [...chosen];
  // Above its value, a key has other keys beside it, so its colon must tell it from a value.
  const colon = pairing === "below" || random.chance(0.3) ? ":" : "";
  const slots = random.sample([...Array(pairing === "beside" ? 30 : 15).keys()], pairs);
  const height = random.float(14, 24);
  const fields = slots.map((slot, index) => {
    const [key, value] = [texts[index]! + colon, texts[pairs + index]!];
    if (pairing === "beside") {
      const top = 20 + 32 * slot;
      return [
        printed(key, random.int(20, 200), top, height),
        printed(value, random.int(500, 800), top, height),
      ] as const;
    }
    const [left, top] = [20 + 190 * (slot % 5), 20 + 200 * Math.floor(slot / 5)];
    return [
      printed(key, left, top, height),
      printed(value, left + random.int(0, 20), top + random.int(28, 60), height),
    ] as const;
  });
  const lessons = fields.map(
    ([key, value], index): Lesson => ({
      kind: "value",
      question: random.chance(0.8) ? texts[index]! : `What is the ${texts[index]}?`,
      reply: { text: value.text, boxes: [value.box], label: key.box },
    }),
  );
  return { page: pageOf(fields.flat()), lessons };
}
