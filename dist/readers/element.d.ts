/** An element of XML or HTML, under its name without a namespace prefix. Empty attributes are left out. */
export type Element = Readonly<{
    name: string;
    attributes: Record<string, string | undefined>;
    children: (Element | string)[];
}>;
export declare function childrenOf(parent: Element, name?: string): Element[];
/** The elements below `parent` that match, in file order, without looking inside a match. */
export declare function findAll(parent: Element, matches: string | ((element: Element) => boolean), found?: Element[]): Readonly<{
    name: string;
    attributes: Record<string, string | undefined>;
    children: (Element | string)[];
}>[];
export declare function textOf(node: Element | string): string;
/** Parses a number of `format`, where `what` names it for the refusal. */
export declare function toNumber(format: string, what: string, text: string): number;
export declare function numberAttribute(format: string, { attributes }: Element, name: string): number | undefined;
