import type { Document } from "../src/document/types.ts";
import { call, callFor, formOf, Refusal } from "./api.ts";
import { askSecret, byId, html, say } from "./dom.ts";
import { type Actions, showList } from "./list.ts";
import { Review } from "./review.ts";
import { Sheet } from "./sheet.ts";
import { type Entry, typedValue } from "./values.ts";

let current: Readonly<{ review: Review; sheet: Sheet }> | undefined;
/** The documents that the user has corrected or saved. Each download holds them all. */
const checked = new Set<Review>();
let [isBusy, isSaved] = [false, true];

const valueIn = (id: string): string => byId<HTMLInputElement>(id).value;

/** Runs one call to the server at a time, and shows what it says or why it failed. */
async function busy(doing: string, work: () => Promise<string | undefined>): Promise<void> {
  if (isBusy) return;
  isBusy = true;
  byId<HTMLFieldSetElement>("tasks").disabled = true;
  current?.sheet.stopMarking();
  say(doing);
  await work().then(
    (said) => say(said ?? ""),
    (error: Error) => say(error.message, true),
  );
  isBusy = false;
  byId<HTMLFieldSetElement>("tasks").disabled = !current;
}

const actions: Actions = {
  select: (entry) => current!.sheet.show(current!.review.entries, entry),
  edited() {
    checked.add(current!.review);
    isSaved = false;
  },
  async correct(entry) {
    const { review, sheet } = current!;
    say("Drag over the right words. Or move the frame with the arrows, size it with Shift, and press Enter.");
    const region = await sheet.mark(entry.answer.evidence[0]?.box);
    if (!region) return;
    await busy("Reading that region…", async () => {
      if (!(await review.reread(entry, region)))
        throw new Error("No value found there. Include its label, or type it.");
      actions.edited(entry);
      return undefined;
    });
  },
  addRow: (list) => refresh(current!.review.addRow(list)),
};

function refresh(focused?: Entry): void {
  const { review, sheet } = current!;
  sheet.show(review.entries);
  showList(review.entries, review.lists, actions, focused);
  byId<HTMLButtonElement>("save").disabled = review.entries.length === 0 && checked.size === 0;
}

async function open(file: File, password?: string): Promise<undefined> {
  try {
    const document = await callFor<Document>("read", formOf({ file, password }));
    const pictureOf = (page: number) =>
      call("render", formOf({ file, password, page: String(page) })).then(
        (response) => response.blob(),
        () => undefined,
      );
    current = { review: new Review(file.name, document), sheet: new Sheet(document, pictureOf) };
    byId("name").textContent = file.name;
    refresh();
  } catch (error) {
    const typed = error instanceof Refusal && error.code.startsWith("PASSWORD") && (await askSecret("Its password"));
    if (!typed) throw error;
    await open(file, typed);
  }
}

async function take(file: File | undefined): Promise<void> {
  if (!file) return;
  await busy(`Reading ${file.name}…`, () => open(file));
  byId("question").focus();
}

function save(): void {
  if (current!.review.entries.length > 0) checked.add(current!.review);
  const wrong = current!.review.entries.find((entry) => typedValue(entry) === undefined);
  if (wrong) return void say(`Correct ${wrong.label} first.`, true);
  const href = URL.createObjectURL(new Blob([...checked].map((review) => review.toLine())));
  html("a", { href, download: "corrections.jsonl" }).click();
  URL.revokeObjectURL(href);
  isSaved = true;
  say(`Saved ${checked.size === 1 ? "1 document" : `${checked.size} documents`}, for laytext train.`);
}

function onSubmit(form: string, doing: string, work: () => Promise<string | undefined>): void {
  byId(form).addEventListener("submit", (event) => {
    event.preventDefault();
    void busy(doing, work);
  });
}

onSubmit("ask", "Looking…", async () => void refresh(await current!.review.ask(valueIn("question"))));
onSubmit("extract", "Extracting…", async () => {
  const complaints = await current!.review.extract(valueIn("schema") || JSON.parse(valueIn("own")));
  refresh();
  return ["Doubtful values come first.", ...complaints].join(" ");
});
byId("schema").addEventListener("change", () => (byId("own").hidden = valueIn("schema") !== ""));
byId("save").addEventListener("click", save);
byId("file").addEventListener("change", () => take(byId<HTMLInputElement>("file").files?.[0]));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void take(event.dataTransfer?.files[0]);
});
addEventListener("beforeunload", (event) => isSaved || event.preventDefault());
