import type { Document, Segment } from "../../src/document/types.ts";

/** What every contender is started with. */
export type Setup = Readonly<{ threads: number; model: string }>;

/** A document's text and boxes, or the path of a file. */
export type Input = Document | string;

export type FieldType = "string" | "number" | "date";
export type Fields = Readonly<Record<string, FieldType>>;

export type ExtractRequest = Readonly<{
  task: "extract";
  input: Input;
  fields: Fields;
  /** The columns of `items`. */
  columns: Fields;
  /** Whether each value needs a box. */
  boxes: boolean;
  /** The wanted JSON in words, for peers that are prompted. */
  instruction: string;
  /** Bounds for peers, so that a model that goes round in circles does not flatter our ratio. */
  mostItems: number;
  mostTokens: number;
}>;

export type AskRequest = Readonly<{ task: "ask"; input: Input; questions: readonly string[] }>;

/** One line of JSON on a contender's standard input. */
export type Request =
  | ExtractRequest
  | AskRequest
  | Readonly<{ task: "read"; input: string }>
  | Readonly<{ task: "prefill"; positions: number }>;

/** One line of JSON on its standard output. */
export type Reply = Readonly<{
  segments?: readonly Segment[];
  answers?: readonly (string | null)[];
  /** Extracted data, which a peer's bound may have cut short. */
  json?: string;
  /** How many tokens a peer wrote. */
  tokens?: number;
  stallMs?: number;
}>;

export type Handler = (request: Request) => Promise<Reply>;
