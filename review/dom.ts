export const byId = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;

/** Strings among the children stay text. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string | number>>,
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function say(text: string, failed = false): void {
  Object.assign(byId("status"), { textContent: text, className: failed ? "failed" : "" });
}

/** Undefined if the user declines. */
export function askSecret(label: string): Promise<string | undefined> {
  const [dialog, input] = [byId<HTMLDialogElement>("secret"), byId<HTMLInputElement>("typed")];
  [byId("wanted").textContent, input.value, dialog.returnValue] = [label, "", ""];
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? input.value : undefined), { once: true });
  });
}
