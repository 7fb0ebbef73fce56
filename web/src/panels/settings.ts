/** The board's size and the game's options. In play, a change of either deals a new puzzle. */

import { Editor } from "../../generated/engine.js";
import { byId, create, onClick } from "../dom.ts";
import type { Options, Size } from "../engine/types.ts";
import { attempt, complain, dismiss } from "../notice.ts";
import { order, type Session } from "../session.ts";

const LABELS: Record<keyof Options, string> = {
  parts: "Parts",
  target: "Target score",
  budget: "Most edits",
  mirror: "Allow mirroring",
  distinct: "Symmetric cuts count once",
  torus: "Torus: join opposite edges",
  fewest: "Fewest moves",
};
const NAMES = Object.keys(LABELS) as (keyof Options)[];
const NUMBERS = { parts: { min: "1", max: "1000000", required: true }, target: {}, budget: {} };
const FOR_PLAY: (keyof Options)[] = ["parts", "mirror", "torus", "fewest"];

function optionField(name: keyof Options): { label: HTMLElement; input: HTMLInputElement } {
  if (name !== "parts" && name !== "target" && name !== "budget") {
    const input = create("input", { type: "checkbox" });
    return { input, label: create("label", { className: "tick" }, input, LABELS[name]) };
  }
  const limits = { min: "0", max: "999999999", placeholder: "auto", ...NUMBERS[name] };
  const input = create("input", { type: "number", inputMode: "numeric", ...limits });
  return { input, label: create("label", { className: "field" }, LABELS[name], input) };
}

export function settingsPanel(session: Session): void {
  const form = byId("settings", "form");
  const [rows, cols] = [byId("rows", "input"), byId("cols", "input")];
  const unique = byId("unique", "input");
  const fields = NAMES.map((name) => ({ name, ...optionField(name) }));
  byId("options", "div").prepend(...fields.map(({ label }) => label));

  const size = (): Size => ({ rows: rows.valueAsNumber, cols: cols.valueAsNumber });
  const options = (): Partial<Options> => {
    const read = ({ type, checked, value }: HTMLInputElement) =>
      type === "checkbox" ? checked : value === "" ? null : Number(value);
    return Object.fromEntries(fields.map(({ name, input }) => [name, read(input)]));
  };

  /** A puzzle that arrives from a worker must not overwrite a number that is half typed. */
  let typedIn: EventTarget | null = null;
  for (const type of ["input", "change", "focusout"]) {
    form.addEventListener(type, ({ target }) => {
      typedIn = type === "input" ? target : null;
    });
  }
  const fill = (input: HTMLInputElement, value: number | null) => {
    if (input !== typedIn) input.value = String(value ?? "");
  };

  const show = () => {
    const { state, game } = session;
    fill(rows, state.rows);
    fill(cols, state.cols);
    byId("unique-field", "label").hidden = !(state.playing && game.unique);
    for (const { name, label, input } of fields) {
      const value = state.options[name];
      label.hidden = !game.options.includes(name) || (state.playing && !FOR_PLAY.includes(name));
      // Or a value from a link that nobody can see could make the whole form invalid.
      input.disabled = Boolean(label.hidden);
      if (typeof value === "boolean") input.checked = value;
      else fill(input, value);
    }
  };

  const deal = async () => {
    if (!form.reportValidity()) return;
    dismiss();
    const job = session.makingJob("deal", order(size(), unique.checked), options());
    const ending = await session.searcher.ask("Making a puzzle", job, size());
    const dealt = ending?.result;
    if (dealt) session.adopt(Editor.from_dealt(dealt));
    else if (ending) complain(ending.error, "No puzzle was made");
  };

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", async ({ target }) => {
    if (session.state.playing) return deal();
    if (!form.reportValidity()) return;
    dismiss();
    const isChanged = session.edit("That cannot be set", (editor) =>
      target === rows || target === cols
        ? editor.resize(size().rows, size().cols)
        : editor.set_options(JSON.stringify(options())),
    );
    if (!isChanged) show();
  });

  onClick("deal", deal);
  onClick("clear", () => session.edit("It cannot be cleared", (editor) => editor.clear()));
  onClick("example", () => session.adopt(Editor.example(session.game.name)));
  onClick("play-this", () =>
    attempt("It cannot be played", () => session.adopt(session.editor.copy(true))),
  );
  onClick("solve-this", () => session.adopt(session.editor.copy(false)));
  session.onChange(show);
}
