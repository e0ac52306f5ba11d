import { munkres } from "munkres";
import { compare } from "./compare.js";
import { asList, isRecord } from "./shape.js";
/** Judges every labelled value, and every cell of a surplus row. `skipped` holds paths into the labels. */
export function judgeFields(labels, { data, fields }, skipped = []) {
    const top = { name: "", label: "", value: "", inList: false };
    return judge(labels, data, top, { answers: fields, skipped: new Set(skipped) });
}
function judge(label, value, place, context) {
    if (context.skipped.has(place.label))
        return [];
    if (Array.isArray(label) || Array.isArray(value))
        return judgeList(asList(label), asList(value), place, context);
    if (isRecord(label) || (label === null && isRecord(value))) {
        const members = Object.entries(label ?? blank([value]) ?? {});
        const found = new Map(isRecord(value) ? Object.entries(value) : []);
        return members.flatMap(([key, member]) => judge(member, found.get(key), enter(place, key, key, key), context));
    }
    const [expected, found] = [scalar(label), scalar(value)];
    return [
        {
            kind: place.inList ? "cells" : "fields",
            name: place.name,
            expected: expected === null ? [] : [expected],
            value: found,
            score: compare(found, expected),
            ...(Object.hasOwn(context.answers, place.value) && context.answers[place.value]),
        },
    ];
}
/** Pairs rows one to one so that the most cells are right. A row with no partner has no cell right. */
function judgeList(labels, values, list, context) {
    const at = (i, j) => ({ ...enter(list, "*", i, j), inList: true });
    const pair = (i, j) => judge(labels[i], values[j], at(i, j), context);
    const costs = labels.map((_, i) => values.map((_, j) => cost(pair(i, j))));
    const partners = new Map(labels.length > 0 && values.length > 0 ? munkres(costs) : []);
    const paired = new Set(partners.values());
    const missed = (i) => judge(labels[i], null, at(i, "none"), context);
    const surplus = (j) => judge(blank(labels), values[j], at("none", j), context);
    return [
        ...labels.flatMap((_, i) => (partners.has(i) ? pair(i, partners.get(i)) : missed(i).filter(isWrong))),
        ...values.flatMap((_, j) => (paired.has(j) ? [] : surplus(j).filter(isWrong))),
    ];
}
/** Right values come first, and near misses break ties. Whole numbers keep the assignment exact. */
function cost(judgements) {
    const worth = ({ score, value }) => (score === 1 && value !== null ? 1e6 : Math.round(100 * score));
    return -judgements.reduce((sum, judgement) => sum + worth(judgement), 0);
}
function isWrong({ score }) {
    return score < 1;
}
/** A row with every column of these rows absent. */
function blank(rows) {
    const keys = rows.filter(isRecord).flatMap(Object.keys);
    return keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, null])) : null;
}
function enter(place, name, label, value) {
    const join = (path, key) => (path ? `${path}.${key}` : String(key));
    return { ...place, name: join(place.name, name), label: join(place.label, label), value: join(place.value, value) };
}
function scalar(value) {
    if (typeof value === "number" || typeof value === "boolean")
        return value;
    if (value instanceof Date)
        return value.toISOString().slice(0, 10);
    if (value === undefined || value === null)
        return null;
    return (typeof value === "string" ? value.trim() : JSON.stringify(value)) || null;
}
