import { askSecret } from "./dom.js";
export class Refusal extends Error {
    code;
    constructor(code, message) {
        super(message);
        this.code = code;
    }
}
let key = "";
/** Calls a REST route, and asks for the server's key if it has one. */
export async function call(route, body) {
    const response = await fetch(`v1/${route}`, {
        method: body ? "POST" : "GET",
        headers: key ? { authorization: `Bearer ${key}` } : {},
        body: body instanceof FormData ? body : JSON.stringify(body),
    });
    if (response.ok)
        return response;
    const { code, message } = (await response.json()).error;
    if (code === "UNAUTHORIZED")
        key = (await askSecret("The server's key"))?.replace(/[^!-~]/g, "") ?? "";
    if (code === "UNAUTHORIZED" && key)
        return call(route, body);
    throw new Refusal(code, message);
}
export const callFor = async (route, body) => (await call(route, body)).json();
export function formOf(parts) {
    const form = new FormData();
    for (const [name, part] of Object.entries(parts))
        if (part !== undefined)
            form.set(name, part);
    return form;
}
