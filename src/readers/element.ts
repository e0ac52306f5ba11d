import { malformed } from "./refusals.ts";

/** An element of XML or HTML, under its name without a namespace prefix. Empty attributes are left out. */
export type Element = Readonly<{
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Element | string)[];
}>;

export function childrenOf(parent: Element, name?: string): Element[] {
  return parent.children.filter(
    (child): child is Element => typeof child !== "string" && (!name || child.name === name),
  );
}

/** The elements below `parent` that match, in file order, without looking inside a match. */
export function findAll(parent: Element, matches: string | ((element: Element) => boolean), found: Element[] = []) {
  for (const child of childrenOf(parent)) {
    if (typeof matches === "string" ? child.name === matches : matches(child)) found.push(child);
    else findAll(child, matches, found);
  }
  return found;
}

export function textOf(node: Element | string): string {
  if (typeof node === "string") return node;
  return node.name === "br" ? "\n" : node.children.map(textOf).join("");
}

/** Parses a number of `format`, where `what` names it for the refusal. */
export function toNumber(format: string, what: string, text: string): number {
  const value = text.length <= 64 && text.trim() ? Number(text) : Number.NaN;
  if (Number.isFinite(value)) return value;
  throw malformed(format, `${what} is not a number`);
}

export function numberAttribute(format: string, { attributes }: Element, name: string): number | undefined {
  const text = attributes[name];
  return text === undefined ? undefined : toNumber(format, `the attribute ${name}`, text);
}
