import { pathToFileURL } from "node:url";
import type { Model } from "../../../src/index.ts";
import type { ExtractRequest, Fields, Handler, Setup } from "../protocol.ts";

const { load, readDocument }: typeof import("../../../src/index.ts") = await import(
  pathToFileURL("dist/index.js").href
);

function propertiesOf(fields: Fields): Record<string, object> {
  const entries = Object.entries(fields);
  return Object.fromEntries(
    entries.map(([key, type]) => [key, type === "date" ? { type: "string", format: type } : { type }]),
  );
}

function schemaOf({ fields, columns }: ExtractRequest) {
  const items = { type: "array", items: { type: "object", properties: propertiesOf(columns) } };
  return { type: "object", properties: { ...propertiesOf(fields), items } };
}

/** The built package through its public names. Every value has its box, whether or not one is asked for. */
export async function open({ threads }: Setup): Promise<Handler> {
  let model: Model | undefined;
  return async (request) => {
    if (request.task === "prefill") throw new Error("laytext reads documents, not bare positions");
    if (request.task === "read") {
      const { pages } = await readDocument(request.input, { threads });
      return { segments: pages.flatMap((page) => page.segments) };
    }
    model ??= await load({ threads, gpu: false });
    if (request.task === "ask") {
      return { answers: (await model.ask(request.input, request.questions)).map(({ text }) => text) };
    }
    return { json: JSON.stringify((await model.extract(request.input, schemaOf(request))).data) };
  };
}
