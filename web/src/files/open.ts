/** Files and text that come in: dropped, pasted, picked or typed. */

import type { Opened } from "twotone/generated/engine.js";
import { byId, create, isTyping, onClick, write } from "../dom.ts";
import type { Sighting } from "../engine/types.ts";
import { attemptIn, explain, inform } from "../notice.ts";
import type { Store } from "../state/store.ts";
import { linkedPuzzle } from "./links.ts";
import { Scanner } from "./scan.ts";

/** Two grids of the most cells that the page takes, as UTF-16 with commas. */
const MAX_BYTES = 1 << 27;

type Source = File | string;

const dialog = byId("open-dialog", "dialog");
const [picker, text] = [byId("open-file", "input"), byId("open-text", "textarea")];
const [symbols, cells] = [byId("open-symbols", "input"), byId("open-cells", "input")];
const [invert, fault] = [byId("open-invert", "input"), byId("open-fault", "div")];
const chooser = byId("choose-dialog", "dialog");
const [choices, choiceFault] = [byId("choose-list", "select"), byId("choose-fault", "div")];

class Opener {
  readonly #store: Store;
  readonly #scanner: Scanner;
  /** The puzzles of the last file. */
  #opened: Opened | undefined;
  /** What the dialog would read again. */
  #file: File | undefined;

  constructor(store: Store) {
    this.#store = store;
    this.#scanner = new Scanner(store);
  }

  /** What was said of the last file does not hold for the next. */
  reset(): void {
    byId("open-form", "form").reset();
    fault.replaceChildren();
    this.hold(undefined);
  }

  hold(file: File | undefined): void {
    this.#file = file;
    write(byId("open-held", "span"), file?.name ?? "");
    if (file) text.value = "";
  }

  /** Opens the first source that can be read. Otherwise the dialog has the first, for another try. */
  async take(sources: Source[] = [this.#file ?? text.value]): Promise<void> {
    const refusals: unknown[] = [];
    document.body.ariaBusy = "true";
    for (const source of sources) {
      const isOpen = await this.#open(source).then(
        () => true,
        (error) => void refusals.push(error),
      );
      if (isOpen) break;
    }
    document.body.removeAttribute("aria-busy");
    const [source = ""] = sources;
    if (refusals.length < sources.length) return dialog.close();
    if (typeof source === "string") text.value = source;
    else this.hold(source);
    const name = typeof source === "string" ? "that text" : `“${source.name}”`;
    fault.replaceChildren(...explain(refusals[0], `Cannot read ${name}`));
    if (!dialog.open) dialog.showModal();
  }

  choose(index: number): void {
    if (this.#opened) this.#store.add(this.#opened.editor(index));
  }

  async #open(source: Source): Promise<void> {
    const isPasted = typeof source === "string";
    const linked = isPasted && linkedPuzzle(source);
    if (linked) return this.#store.add(linked);

    const blob = new Blob([source]);
    if (blob.size > MAX_BYTES) throw new Error("it is past the page's limit of 128 MiB");
    const bytes = new Uint8Array(await blob.arrayBuffer());
    const [{ editor }, name] = [this.#store.entry, isPasted ? undefined : source.name];
    const opened = editor.open(bytes, symbols.value, cells.value, invert.checked, name);
    this.#opened?.free();
    this.#opened = opened;
    if (!isPasted && (await this.#scanner.offer(blob, bytes, opened))) return;

    const names = opened.names();
    if (names.length === 1) {
      this.choose(0);
      const sighting: Sighting | null = JSON.parse(opened.sighting() ?? "null");
      if (sighting) inform(sighting.words);
      return;
    }
    choices.replaceChildren(...names.map((name, at) => create("option", {}, `${at + 1}. ${name}`)));
    choiceFault.replaceChildren();
    dialog.close();
    chooser.showModal();
  }
}

/** A spreadsheet copies its cells with a picture of them, and a file manager copies a file with its name. */
function sourcesIn(data: DataTransfer | null): Source[] {
  const [file, words] = [data?.files[0], data?.getData("text/plain") ?? ""];
  const isText = words.trim() !== "" && !(file && words.includes(file.name));
  return [...(isText ? [words] : []), ...(file ? [file] : [])];
}

export function acceptFiles(store: Store): void {
  const opener = new Opener(store);
  const takeAfresh = (sources: Source[]) => {
    if (sources.length === 0) return;
    for (const open of document.querySelectorAll("dialog")) open.close();
    opener.reset();
    void opener.take(sources);
  };
  addEventListener("paste", (event) => {
    const sources = sourcesIn(event.clipboardData);
    if (!isTyping(event) || typeof sources[0] === "object") takeAfresh(sources);
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    takeAfresh(sourcesIn(event.dataTransfer));
  });

  const picture = byId("picture-file", "input");
  onClick("picture", () => picture.click());
  onClick("open-pick", () => picker.click());
  for (const input of [picker, picture]) {
    input.addEventListener("change", () => {
      const files = [...(input.files ?? [])];
      input.value = "";
      if (input === picture) takeAfresh(files);
      else if (files.length > 0) void opener.take(files);
    });
  }
  onClick("open", () => {
    opener.reset();
    dialog.showModal();
  });
  text.addEventListener("input", () => opener.hold(undefined));
  byId("open-form", "form").addEventListener("submit", (event) => {
    event.preventDefault();
    void opener.take();
  });
  onClick("choose-take", () => {
    const take = () => opener.choose(choices.selectedIndex);
    if (attemptIn(choiceFault, "Cannot read that puzzle", take)) chooser.close();
  });
}
