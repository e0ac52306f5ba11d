export const byId = (id) => document.getElementById(id);
/** Strings among the children stay text. */
export function html(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}
export function svg(tag, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes))
        element.setAttribute(name, String(value));
    element.append(...children);
    return element;
}
export function say(text, failed = false) {
    Object.assign(byId("status"), { textContent: text, className: failed ? "failed" : "" });
}
/** Undefined if the user declines. */
export function askSecret(label) {
    const [dialog, input] = [byId("secret"), byId("typed")];
    [byId("wanted").textContent, input.value, dialog.returnValue] = [label, "", ""];
    dialog.showModal();
    return new Promise((resolve) => {
        dialog.addEventListener("close", () => resolve(dialog.returnValue ? input.value : undefined), { once: true });
    });
}
