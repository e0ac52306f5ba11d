// biome-ignore format: a dictionary
const SHORT = {
    number: "no|nr|num|nbr", amount: "amt", date: "dt", address: "addr", customer: "cust", invoice: "inv",
    quantity: "qty", description: "desc|descr", total: "tot|ttl", payment: "pmt|pay", account: "acct|acc",
    reference: "ref", telephone: "tel", department: "dept", document: "doc", transaction: "txn|trans",
    company: "co", percent: "pct", manager: "mgr", estimated: "est", average: "avg", maximum: "max", minimum: "min",
    received: "recd|rcvd", approved: "appr", project: "proj", product: "prod", material: "matl", weight: "wt",
    temperature: "temp", previous: "prev", original: "orig", location: "loc", equipment: "equip", required: "reqd",
};
/** The text with its words cut short where a short form is usual, each followed by `stop`. */
export function abbreviated(pen, text, stop = "") {
    return text.replace(/\p{L}+/gu, (word) => {
        if (!Object.hasOwn(SHORT, word.toLowerCase()))
            return word;
        return word[0] + pen.pick(SHORT[word.toLowerCase()]).slice(1) + stop;
    });
}
/** A key as programmers write them: mostly as it is, or cut short, run together or with an affix. */
export function respelled(pen, key) {
    const draw = pen.random.float();
    if (draw < 0.08)
        return abbreviated(pen, key);
    if (draw < 0.11 && key.length < 18)
        return key.replaceAll(" ", "");
    if (draw < 0.15)
        return pen.pick("{} value|{} text|{} raw|{} str|{} field|the {}|extracted {}").replace("{}", () => key);
    return key;
}
function mistyped(pen, text) {
    const long = [...text.matchAll(/\b[a-z]{6,}\b/g)];
    if (long.length === 0)
        return text;
    const { index, 0: word } = pen.random.pick(long);
    const at = index + pen.random.int(2, word.length - 2);
    const [first, second] = [text[at], text[at + 1]];
    return text.slice(0, at) + pen.random.pick([second + first, second, first + first + second]) + text.slice(at + 2);
}
const LEAD_INS = "In this document, |According to the page, |Based on the text, |Quick question: |Please check: |Hi, |From the scan, |As per the document, ";
const RIDERS = " Answer briefly.| Just the value.| Thanks!| Copy it from the page.";
/** A question as people type them: mostly as it is, or carelessly, or with words around it. */
export function retyped(pen, question) {
    const draw = pen.random.float();
    if (draw < 0.1)
        return question.toLowerCase().replace(/\?$/, "");
    if (draw < 0.14)
        return mistyped(pen, question);
    if (!/^(Wh|How).*\?$/.test(question))
        return question;
    if (draw < 0.19)
        return pen.pick(LEAD_INS) + question[0].toLowerCase() + question.slice(1);
    if (draw < 0.21)
        return question + pen.pick(RIDERS);
    return draw < 0.24 ? question.replace(/\?$/, " ?") : question;
}
