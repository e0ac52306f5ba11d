import { Parser } from "htmlparser2";
import { LaytextError } from "../errors.ts";
import { checkDepth, maxValues, tooManyValues, VALUES_PER_NODE } from "./bounds.ts";
import type { Draft } from "./draft.ts";
import type { Element } from "./element.ts";
import { readAlto } from "./formats/alto.ts";
import { readHocr } from "./formats/hocr.ts";
import { readPageXml } from "./formats/page-xml.ts";
import type { ReadLimits } from "./options.ts";
import { malformed, unsupported } from "./refusals.ts";

/** Reads ALTO, PAGE or hOCR. No entity is defined and nothing that the file refers to is opened. */
export function readMarkup(text: string, limits: ReadLimits): Draft {
  const root = /<(?:[\w.-]{1,40}:)?(alto|PcGts)[\s>]/.exec(text)?.[1];
  if (!root && !text.includes("ocr_page")) throw unsupported("The file is XML or HTML, but not hOCR, ALTO or PAGE");
  checkSize(text, maxValues(limits));
  const tree = parseTree(text, root !== undefined);
  return root === "alto" ? readAlto(tree) : root ? readPageXml(tree) : readHocr(tree);
}

function checkSize(text: string, allowed: number): void {
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    values += char === "<" ? VALUES_PER_NODE : char === "=" || char === "&" ? 1 : 0;
    if (values > allowed) throw tooManyValues();
  }
}

function parseTree(text: string, xmlMode: boolean): Element {
  const root: Element = { name: "", attributes: {}, children: [] };
  const open = [root];
  const parser = new Parser(
    {
      onopentagname(name) {
        const element: Element = { name: name.slice(name.indexOf(":") + 1), attributes: {}, children: [] };
        open.at(-1)!.children.push(element);
        checkDepth(open.push(element));
      },
      onattribute(name, value) {
        if (value) open.at(-1)!.attributes[name] = value;
      },
      ontext: (data) => open.at(-1)!.children.push(data),
      onclosetag: () => open.length > 1 && open.pop(),
      onprocessinginstruction(_, data) {
        if (data.includes("!ENTITY")) throw malformed("OCR output", "it declares entities, which are never expanded");
      },
    },
    { xmlMode, recognizeSelfClosing: true },
  );
  parser.write(text);
  if (open.length > 1)
    throw new LaytextError("INCOMPLETE_DOCUMENT", "The file is cut short: it ends inside an element.");
  return root;
}
