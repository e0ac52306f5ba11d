import { isIsoDate } from "./compare.js";
export function isRecord(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}
/** A lone value counts as a list of one. */
export function asList(value) {
    return Array.isArray(value) ? value : value === null || value === undefined ? [] : [value];
}
export function emptyShape() {
    return { types: new Set(), members: new Map(), list: false };
}
/** Widens a shape so that it covers one more label. */
export function widen(shape, label) {
    if (Array.isArray(label)) {
        shape.list = true;
        for (const item of label)
            widen(shape, item);
    }
    else if (isRecord(label)) {
        for (const [key, member] of Object.entries(label)) {
            if (!shape.members.has(key))
                shape.members.set(key, emptyShape());
            widen(shape.members.get(key), member);
        }
    }
    else if (label !== null && label !== "") {
        shape.types.add(isIsoDate(label) ? "date" : typeof label);
    }
}
/** The schema of an object with these members of a shape. Lists within rows cannot be extracted and are left out. */
export function schemaOf({ members }, keys = members.keys(), inList = false) {
    const kept = [...keys].filter((key) => !(inList && members.get(key).list));
    return {
        type: "object",
        properties: Object.fromEntries(kept.map((key) => [key, memberSchema(members.get(key), inList)])),
    };
}
function memberSchema(shape, inList) {
    const one = shape.members.size > 0 ? schemaOf(shape, undefined, inList || shape.list) : scalarSchema(shape.types);
    return shape.list ? { type: "array", items: one } : one;
}
function scalarSchema(types) {
    const [type] = types.size === 1 ? types : ["string"];
    return type === "date" ? { type: "string", format: "date" } : { type };
}
