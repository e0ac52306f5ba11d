import { malformed } from "./refusals.js";
export function childrenOf(parent, name) {
    return parent.children.filter((child) => typeof child !== "string" && (!name || child.name === name));
}
/** The elements below `parent` that match, in file order, without looking inside a match. */
export function findAll(parent, matches, found = []) {
    for (const child of childrenOf(parent)) {
        if (typeof matches === "string" ? child.name === matches : matches(child))
            found.push(child);
        else
            findAll(child, matches, found);
    }
    return found;
}
export function textOf(node) {
    if (typeof node === "string")
        return node;
    return node.name === "br" ? "\n" : node.children.map(textOf).join("");
}
/** Parses a number of `format`, where `what` names it for the refusal. */
export function toNumber(format, what, text) {
    const value = text.length <= 64 && text.trim() ? Number(text) : Number.NaN;
    if (Number.isFinite(value))
        return value;
    throw malformed(format, `${what} is not a number`);
}
export function numberAttribute(format, { attributes }, name) {
    const text = attributes[name];
    return text === undefined ? undefined : toNumber(format, `the attribute ${name}`, text);
}
