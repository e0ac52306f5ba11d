import { join } from "node:path";
import sharp from "sharp";
import { readSplit } from "../../adapters/recipe/sets/splits.ts";
import type { Document } from "../../src/document/types.ts";
import { anls } from "../../src/eval/anls.ts";
import type { LabelledDocument } from "../../src/eval/dataset.ts";
import type { Bench, Case } from "./bench.ts";
import type { AskRequest, Input } from "./protocol.ts";

export type Question = NonNullable<LabelledDocument["questions"]>[number];
export type Form = Readonly<{ pages: LabelledDocument["pages"]; questions: readonly Question[] }>;

export const QUESTIONS = 10;

/** Loads a model without putting a timed document into any cache. */
export const WARM_UP = {
  task: "ask",
  input: { pages: [{ width: 200, height: 50, segments: [{ text: "Total 9.00", box: [10, 10, 110, 30] }] }] },
  questions: ["What is the total?"],
} as const satisfies AskRequest;

/** The text and boxes alone, without labels. */
export function unlabelled({ pages }: Pick<LabelledDocument, "pages">): Document {
  return {
    pages: pages.map(({ width, height, segments }) => ({
      width,
      height,
      segments: segments.map(({ text, box, words }) => ({ text, box, words })),
    })),
  };
}

export function photoOf({ settings }: Bench, set: string, { pages }: LabelledDocument): string {
  return join(settings.data, set, pages[0]!.image!);
}

/** A small strip of a photo, which loads OCR models at little cost. */
export async function stripOf({ folder }: Bench, photo: string): Promise<string> {
  const path = join(folder, "strip.jpg");
  await sharp(photo).resize(480, 96).toFile(path);
  return path;
}

/** A question for each key that a form prints once and links to one value. */
function questionsOf({ pages, links = [] }: LabelledDocument): Question[] {
  const { segments } = pages[0]!;
  const keys = segments.filter(({ label, text }) => label === "question" && text);
  return keys.flatMap((key) => {
    const values = segments.filter(
      ({ id, label, text }) => label === "answer" && text && links.some(([from, to]) => from === key.id && to === id),
    );
    if (values.length !== 1 || keys.some((other) => other !== key && other.text === key.text)) return [];
    return [{ question: `What is the "${key.text.replace(/[\s:]+$/, "")}"?`, answers: [values[0]!.text] }];
  });
}

/** Forms from FUNSD's training split, which no released adapter trains on, with ten questions each. */
export async function drawForms(bench: Bench): Promise<Form[]> {
  const forms = (await readSplit(bench.settings.data, "funsd", "train"))
    .map((form) => ({ pages: form.pages, questions: questionsOf(form) }))
    .filter(({ questions }) => questions.length >= QUESTIONS);
  return bench.draw(forms).map((form) => ({ ...form, questions: bench.random.sample(form.questions, QUESTIONS) }));
}

/** Questions on a document, scored by ANLS. */
export function asking(input: Input, questions: readonly Question[]): Case {
  return {
    request: { task: "ask", input, questions: questions.map(({ question }) => question) },
    score: (reply) =>
      questions.reduce((sum, { answers }, i) => sum + anls(reply.answers?.[i] ?? null, answers), 0) / questions.length,
  };
}
