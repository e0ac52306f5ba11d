import { LaytextError } from "../errors.js";
import { checkDepth, checkListedPages, tooManyValues, VALUES_PER_NODE } from "./bounds.js";
import { has, member } from "./fields.js";
import { azure } from "./formats/azure.js";
import { docling } from "./formats/docling.js";
import { doctr } from "./formats/doctr.js";
import { documentAi } from "./formats/document-ai.js";
import { laytext } from "./formats/laytext.js";
import { layTextLlm } from "./formats/laytextllm.js";
import { ocrLines } from "./formats/ocr-lines.js";
import { surya } from "./formats/surya.js";
import { textract } from "./formats/textract.js";
import { vision } from "./formats/vision.js";
import { malformed, unfinished, unsupported } from "./refusals.js";
const FORMATS = [laytext, docling, textract, azure, vision, doctr, documentAi, layTextLlm, surya, ocrLines];
/** Members that hold a result inside the response of Document AI, docling-serve or PaddleOCR. */
const ENVELOPES = [
    "document",
    "jsonContent",
    "result",
    "res",
    "ocrResults",
    "layoutParsingResults",
    "prunedResult",
    "overallOcrRes",
];
/** More layers of arrays and envelopes than any service uses. It also ends a walk over an object that holds itself. */
const MAX_LAYERS = 8;
/** The widest real objects have a member for each page. Names are matched one by one, so their count is bounded. */
const MAX_MEMBERS = 100_000;
const tooManyMembers = () => new LaytextError("LIMIT_EXCEEDED", "An object in the JSON has over 100,000 members.");
/** Parses JSON of at most `allowed` values. */
export function parseJson(text, allowed) {
    const closed = scan(text, allowed);
    try {
        return JSON.parse(text);
    }
    catch (error) {
        if (!closed)
            throw new LaytextError("INCOMPLETE_DOCUMENT", "The JSON is cut short, or a quote or bracket is left open.");
        // The parser's own message quotes the file, so only its position is passed on.
        throw malformed("JSON", syntaxFault(text, error.message));
    }
}
/** Bounds what `JSON.parse` would allocate, and tells whether every string and bracket is closed. */
function scan(text, allowed) {
    let [values, quoted] = [0, false];
    const members = [];
    for (let at = 0; at < text.length; at++) {
        const char = text[at];
        if (char === '"')
            quoted = !quoted;
        else if (quoted)
            at += char === "\\" ? 1 : 0;
        else if (char === "]" || char === "}")
            members.pop();
        else if (char === ":" && ++members[members.length - 1] > MAX_MEMBERS)
            throw tooManyMembers();
        else if (char === "[" || char === "{" || char === ",") {
            if (char !== ",")
                checkDepth(members.push(0));
            values += char === "," ? 1 : VALUES_PER_NODE;
            if (values > allowed)
                throw tooManyValues();
        }
    }
    return members.length === 0 && !quoted;
}
function syntaxFault(text, message) {
    const position = /JSON at position (\d+)/.exec(message)?.[1];
    if (!position)
        return "it holds something that JSON forbids, such as NaN, None, a single quote or a trailing comma";
    let line = 1;
    for (let at = 0; at < Math.min(Number(position), text.length); at++)
        if (text[at] === "\n")
            line++;
    if (message.includes("after JSON"))
        return `more follows its end, on line ${line}. Pass one document at a time`;
    return `there is a syntax error on line ${line}`;
}
/** Reads parsed JSON in any known format: bare, in its service's envelope, or as an array of parts. */
export function readJson(value) {
    let format;
    const parts = [];
    const collect = (item, layers) => {
        const found = format?.recognises(item) ? format : FORMATS.find((candidate) => candidate.recognises(item));
        if (found) {
            if (format && found !== format)
                throw unsupported("The JSON mixes results in several formats");
            format = found;
            checkListedPages(parts.push(item));
        }
        else if (layers < MAX_LAYERS && Array.isArray(item))
            for (const part of item)
                collect(part, layers + 1);
        else if (layers < MAX_LAYERS && has(item, ...ENVELOPES))
            collect(unwrap(item), layers + 1);
        else
            throw unknownJson(item);
    };
    collect(value, 0);
    return format.read(parts);
}
function unwrap(envelope) {
    const status = member(envelope, "status");
    if (status === "failure" || status === "partial_success")
        throw unfinished("OCR", "failed");
    return member(envelope, ...ENVELOPES);
}
function unknownJson(value) {
    if (has(value, "error"))
        return unfinished("OCR", "failed");
    if (has(value, "pages"))
        return malformed("document JSON", "expected pages that each have segments of { text, box }");
    return unsupported(`The JSON ${typeof value === "string" ? "is text without boxes" : "is in no format that laytext knows"}`);
}
