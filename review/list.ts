import { byId, html } from "./dom.ts";
import { type Entry, isDoubtful, typedValue } from "./values.ts";

export type Actions = Readonly<{
  select(entry: Entry): void;
  edited(entry: Entry): void;
  /** Resolves once the entry has been read again from a region, or the user has given up. */
  correct(entry: Entry): Promise<void>;
  addRow(list: string): void;
}>;

const WRONG_FORM = "Write a number as 1234.50, a date as 2026-03-31, and a flag as true or false.";

function itemOf(entry: Entry, id: string, actions: Actions): HTMLLIElement {
  const [input, grade, note] = [
    html("input", { id, placeholder: "Not in the document" }),
    html("small", {}),
    html("em", {}),
  ];
  const button = html("button", { type: "button", ariaLabel: `Mark the region of ${entry.label}` }, "Mark region");
  const item = html("li", {}, html("label", { htmlFor: id }, entry.label), grade, input, button, note);
  const refresh = (): void => {
    if (input.value !== entry.text) input.value = entry.text;
    input.setCustomValidity(typedValue(entry) === undefined ? WRONG_FORM : "");
    note.textContent = input.validationMessage || (entry.corrected ? "" : (entry.issue ?? ""));
    note.hidden = note.textContent === "";
    grade.textContent = entry.corrected ? "corrected" : `${Math.floor(100 * entry.answer.confidence)}% sure`;
    item.classList.toggle("doubtful", isDoubtful(entry));
  };
  item.addEventListener("focusin", () => {
    for (const other of item.parentElement!.children) other.classList.toggle("lit", other === item);
    actions.select(entry);
  });
  input.addEventListener("input", () => {
    [entry.text, entry.corrected] = [input.value, true];
    actions.edited(entry);
    refresh();
  });
  input.addEventListener("keydown", (event) => {
    const neighbour = { ArrowDown: item.nextElementSibling, ArrowUp: item.previousElementSibling }[event.key];
    neighbour?.querySelector("input")?.focus();
  });
  button.addEventListener("click", async () => {
    await actions.correct(entry);
    refresh();
    if (!byId("sheet").classList.contains("marking")) input.focus();
  });
  refresh();
  return item;
}

/** Lists the entries, doubtful ones first, and puts the keyboard on `focused` or else the first. */
export function showList(entries: readonly Entry[], lists: readonly string[], actions: Actions, focused?: Entry): void {
  const rank = (entry: Entry): number => (isDoubtful(entry) ? (entry.issue ? -1 : entry.answer.confidence) : 1);
  const sorted = entries.toSorted((a, b) => rank(a) - rank(b));
  const adders = lists.map((list) =>
    html("li", {}, html("button", { type: "button", onclick: () => actions.addRow(list) }, `Add a row to ${list}`)),
  );
  byId("values").replaceChildren(...sorted.map((entry, index) => itemOf(entry, `value-${index}`, actions)), ...adders);
  document.getElementById(`value-${focused ? sorted.indexOf(focused) : 0}`)?.focus();
}
