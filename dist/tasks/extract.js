import { mayYield, settleRivals } from "./rivals.js";
import { assemble } from "./schema/assemble.js";
import { convert } from "./schema/convert.js";
import { schemaIssue } from "./schema/issues.js";
import { requestsFor } from "./schema/queries.js";
import { nameOf } from "./schema/types.js";
import { parsersFor } from "./values/parsers.js";
export { DEFAULT_SCHEMA_LIMITS } from "./schema/limits.js";
export { planSchema } from "./schema/plan.js";
/** Reads a plan's fields from a document, types them and lets the schema judge the result. */
export async function extract(plan, document, read, options = {}) {
    const { found, input, complete, ...report } = assemble(plan.root, [], await find(plan, document, read, options));
    const fields = Object.fromEntries(report.fields);
    const verdict = await plan.validate(input);
    // The verdict alone is not enough: a schema that coerces makes a value out of a missing one.
    if (complete && !verdict.issues)
        return { ok: true, data: verdict.value, fields, issues: report.issues };
    const own = report.issues.filter(({ code }) => code !== "DEFAULT_USED");
    const explained = new Set(own.map(({ path }) => path));
    const others = Array.from(verdict.issues ?? [], (complaint) => schemaIssue(complaint, plan.vendor));
    const issues = [...own, ...others.filter(({ path }) => !explained.has(path))];
    return { ok: false, data: found, fields, issues };
}
async function find({ root }, document, read, { locale, onField }) {
    const parsers = parsersFor(document, locale);
    const findings = new Map();
    const record = (path, finding) => {
        findings.set(nameOf(path), finding);
        onField?.(nameOf(path), finding.answer, finding.value);
    };
    const sink = {
        value: (path, field, answer) => record(path, { ...convert(field, answer.text, path, parsers), answer }),
        list: (path, length, confidence) => record(path, {
            value: length,
            answer: { text: length > 0 ? String(length) : null, confidence, evidence: [], derived: true },
        }),
    };
    let requests = requestsFor(root, sink);
    while (requests.length > 0)
        requests = await round(requests, read);
    return findings;
}
/** One pass over the document. Gives the requests that its replies raise. */
async function round(requests, read) {
    const raised = [];
    const take = (index, reply) => {
        raised[index] ??= requests[index].take(reply);
    };
    const replies = await read(requests.map(({ query }) => query), (index, reply) => mayYield(reply) || take(index, reply));
    for (const [index, reply] of settleRivals(replies).entries())
        take(index, reply);
    return raised.flat();
}
