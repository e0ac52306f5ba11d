import { Random } from "../random.ts";
import type { Sample } from "../sample.ts";
import { email, letter, memo } from "./kinds/correspondence.ts";
import { form } from "./kinds/form.ts";
import { invoice } from "./kinds/invoice/index.ts";
import { article, report, table } from "./kinds/publication.ts";
import { receipt } from "./kinds/receipt/index.ts";
import { resume } from "./kinds/resume.ts";
import { statement } from "./kinds/statement.ts";
import type { Block } from "./layout.ts";
import { type Language, LOCALES } from "./locales.ts";
import { Pen } from "./pen.ts";
import { scan } from "./scan.ts";
import { teachLanguage } from "./wording/classes.ts";

type Kind = Readonly<{ write: (pen: Pen) => Block; share: number; regions: RegExp }>;

/** Running text is written in English only. */
const ENGLISH = /US|GB|AU/;

const KINDS = {
  invoice: { write: invoice, share: 34, regions: /./ },
  receipt: { write: receipt, share: 16, regions: /./ },
  form: { write: form, share: 25, regions: /US|GB|AU|DE|CH|FR|NL|ES|IT/ },
  statement: { write: statement, share: 4, regions: /./ },
  table: { write: table, share: 7, regions: ENGLISH },
  memo: { write: memo, share: 4, regions: ENGLISH },
  letter: { write: letter, share: 5, regions: ENGLISH },
  email: { write: email, share: 3, regions: ENGLISH },
  report: { write: report, share: 7, regions: ENGLISH },
  resume: { write: resume, share: 2, regions: ENGLISH },
  article: { write: article, share: 2, regions: ENGLISH },
} satisfies Record<string, Kind>;

export type SyntheticKind = keyof typeof KINDS;
export const SYNTHETIC_KINDS = Object.keys(KINDS) as SyntheticKind[];
export type SyntheticSample = Sample & Readonly<{ kind: SyntheticKind; language: Language }>;

export type SyntheticOptions = Readonly<{
  /** Left out, the kind is drawn from the seed. */
  kind?: SyntheticKind;
  /** Favours layouts and wordings that never occur otherwise, for tuning. */
  heldOut?: boolean;
}>;

/**
 * Makes up a page of word boxes with lessons on it. The same seed and options give the same sample.
 * This module loads name lists for eleven countries, so import it only where it is needed.
 */
export function generateSample(seed: number, options: SyntheticOptions = {}): SyntheticSample {
  const heldOut = options.heldOut ?? false;
  const random = new Random(heldOut ? ~seed : seed);
  const kind = options.kind ?? random.weighted(SYNTHETIC_KINDS.map((name) => [name, KINDS[name].share] as const));
  const { write, regions }: Kind = KINDS[kind];
  // Made-up keys exist in English only, so forms lean that way.
  const spoken = kind === "form" && random.chance(0.4) ? ENGLISH : regions;
  const locale = random.weighted(LOCALES.filter(([{ region }]) => spoken.test(region)));
  const pen = new Pen(random, locale, heldOut, kind === "receipt");
  const aspect = kind === "receipt" ? 0 : random.pick([1.29, 1.41, 1.41, 0.7]);
  const scanned = scan(write(pen), aspect, random);
  teachLanguage(pen);
  return { page: scanned.page, lessons: pen.syllabus.lessons(scanned), kind, language: locale.language };
}
