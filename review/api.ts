import { askSecret } from "./dom.ts";

export class Refusal extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

let key = "";

/** Calls a REST route, and asks for the server's key if it has one. */
export async function call(route: string, body?: FormData | object): Promise<Response> {
  const response = await fetch(`v1/${route}`, {
    method: body ? "POST" : "GET",
    headers: key ? { authorization: `Bearer ${key}` } : {},
    body: body instanceof FormData ? body : JSON.stringify(body),
  });
  if (response.ok) return response;
  const { code, message } = (await response.json()).error;
  if (code === "UNAUTHORIZED") key = (await askSecret("The server's key"))?.replace(/[^!-~]/g, "") ?? "";
  if (code === "UNAUTHORIZED" && key) return call(route, body);
  throw new Refusal(code, message);
}

export const callFor = async <T>(route: string, body?: FormData | object): Promise<T> =>
  (await call(route, body)).json();

export function formOf(parts: Readonly<Record<string, string | File | undefined>>): FormData {
  const form = new FormData();
  for (const [name, part] of Object.entries(parts)) if (part !== undefined) form.set(name, part);
  return form;
}
