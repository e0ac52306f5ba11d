import { issue } from "./issues.js";
import { nameOf } from "./types.js";
export function assemble(field, path, findings) {
    const built = build(field, path, findings);
    const isValue = field.kind === "copied" || field.kind === "choice";
    if (isValue ? built.found !== null : built.present || path.length === 0)
        return built;
    // A group that is absent as a whole does not miss its members.
    const issues = isValue ? built.issues : [];
    if (field.nullable)
        return { ...built, found: null, input: null, complete: true, issues };
    if (field.optional) {
        const defaulted = field.hasDefault
            ? [issue("DEFAULT_USED", path, "The value is the schema's default, not the document's.")]
            : [];
        return { ...built, found: null, input: undefined, complete: true, issues: [...issues, ...defaulted] };
    }
    if (!isValue)
        return built;
    const missing = issue("MISSING_VALUE", path, "The document does not give this required value.");
    return { ...built, input: undefined, complete: false, issues: built.present ? issues : [missing] };
}
function build(field, path, findings) {
    if (field.kind === "group") {
        const keys = [...field.fields.keys()];
        const members = [...field.fields].map(([key, member]) => assemble(member, [...path, key], findings));
        const entries = (side) => members.map((member, index) => [keys[index], member[side]]);
        return { ...gather(members), found: Object.fromEntries(entries("found")), input: inputObject(entries("input")) };
    }
    const { value, answer, issue: problem } = findings.get(nameOf(path));
    const own = [nameOf(path), answer];
    if (field.kind !== "list") {
        const issues = problem ? [problem] : [];
        return { found: value, input: value, present: value !== null || !!problem, complete: true, fields: [own], issues };
    }
    const items = Array.from({ length: Number(value) }, (_, index) => assemble(field.item, [...path, index], findings));
    const all = gather(items);
    return {
        ...all,
        fields: [own, ...all.fields],
        found: items.map(({ found }) => found),
        input: items.map(({ input }) => input),
    };
}
function gather(parts) {
    return {
        present: parts.some(({ present }) => present),
        complete: parts.every(({ complete }) => complete),
        fields: parts.flatMap(({ fields }) => fields),
        issues: parts.flatMap(({ issues }) => issues),
    };
}
function inputObject(entries) {
    const object = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    // A validator would find an absent "constructor" or "toString" on the prototype.
    const shadows = entries.some(([key, value]) => value === undefined && key in object);
    return shadows ? Object.setPrototypeOf(object, null) : object;
}
