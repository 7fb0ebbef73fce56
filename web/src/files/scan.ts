/** The dialog that shows the grid which was found in a picture, for a person to check and correct. */

import { Editor, type Opened } from "twotone/generated/engine.js";
import { byId, clamp, create, onClick, sentence, write } from "../dom.ts";
import type { Sighting, Size, State } from "../engine/types.ts";
import { number } from "../forms/fields.ts";
import { attemptIn } from "../notice.ts";
import type { Store } from "../state/store.ts";
import { Overlay, WHOLE } from "./overlay.ts";
import { type Edges, lighterCells, lightness } from "./sample.ts";

/** A grid with a longer side cannot be checked by eye, and opens as it was read. */
const SIDES = { min: 1, max: 40, words: [] };
/** A picture with a shorter side is one of pixels, and too small to lay a grid on. */
const LEAST_PIXELS = 32;
const [SET, BLANK] = ["#", "."];

/** A picture, and the grid as it lies on it. */
interface Scan {
  image: HTMLImageElement;
  bytes: Uint8Array;
  edges: Edges;
  size: Size;
  symbols: string[];
  isLighterSet: boolean;
}

/** What the library found, or why it found nothing. It is `null` for a picture that holds its puzzle. */
function sightingIn(opened: Opened): Sighting | string | null {
  return opened.refusal() ?? JSON.parse(opened.sighting() ?? "null");
}

/** A picture shows one board. */
const isOneBoard = ({ outline }: State) => outline.boards.filter(({ rule }) => !rule).length === 1;

async function decoded(blob: Blob): Promise<HTMLImageElement | undefined> {
  const image = create("img", { alt: "Your picture", draggable: false });
  image.src = URL.createObjectURL(blob);
  const isImage = await image.decode().then(
    () => true,
    () => false,
  );
  URL.revokeObjectURL(image.src);
  return isImage ? image : undefined;
}

export class Scanner {
  readonly #store: Store;
  readonly #dialog = byId("scan-dialog", "dialog");
  readonly #game = byId("scan-game", "select");
  readonly #overlay: Overlay;
  readonly #sides;
  readonly #whole = onClick("scan-whole", () => this.#look(this.#whole.ariaPressed !== "true"));
  /** The cells that the person has pressed. They stand for as long as the size does. */
  readonly #corrected = new Set<number>();
  #scan: Scan | undefined;

  constructor(store: Store) {
    this.#store = store;
    const stage = byId("scan-stage", "div");
    this.#overlay = new Overlay(
      stage,
      (edges) => this.#lay({ edges }),
      (cell) => this.#press(cell),
    );
    const side = (label: string, axis: keyof Size) =>
      number({ label }, SIDES, (value) => {
        if (typeof value !== "number" || !this.#scan) return;
        this.#lay({ size: { ...this.#scan.size, [axis]: clamp(value, SIDES.min, SIDES.max) } });
      });
    this.#sides = { rows: side("Rows", "rows"), cols: side("Columns", "cols") };
    byId("scan-sides", "div").append(this.#sides.rows.element, this.#sides.cols.element);
    this.#game.addEventListener("change", () => this.#readAgain());
    onClick("scan-swap", () => this.#swap());
    onClick("scan-use", () => this.#use());
  }

  /** Says whether the file is a picture to be checked, and if so shows it. */
  async offer(blob: Blob, bytes: Uint8Array, opened: Opened): Promise<boolean> {
    const found = sightingIn(opened);
    if (found === null || (typeof found === "object" && Math.max(...found.size) > SIDES.max)) {
      return false;
    }
    const image = await decoded(blob);
    if (!image || Math.min(image.naturalWidth, image.naturalHeight) < LEAST_PIXELS) return false;
    const games = this.#store.games.filter(({ name }) =>
      this.#using(name, (_, it) => isOneBoard(it)),
    );
    if (!games.includes(this.#store.game)) return false;
    this.#game.replaceChildren(...games.map(({ name, title }) => new Option(title, name)));
    this.#game.value = this.#store.game.name;
    byId("open-dialog", "dialog").close();
    this.#dialog.showModal();
    this.#start(image, bytes, found);
    return true;
  }

  #start(image: HTMLImageElement, bytes: Uint8Array, found: Sighting | string): void {
    this.#corrected.clear();
    const isFound = typeof found === "object";
    const words = isFound
      ? "Press any cell that is wrong. Drag the grid or its corners if it is out of place."
      : `${sentence(found.split("\n")[0] ?? "")} Drag the grid's corners onto the board, and set its size.`;
    write(byId("scan-words", "p"), words);
    byId("scan-fault", "div").replaceChildren();
    if (isFound) {
      const {
        size: [rows, cols],
        edges,
        cells,
        colours: [set, blank],
      } = found;
      const isLighterSet = !set || !blank || lightness(set) > lightness(blank);
      const symbols = [...(cells ?? "")].slice(0, rows * cols);
      this.#scan = { image, bytes, edges, size: { rows, cols }, symbols, isLighterSet };
      this.#show();
    } else {
      const { rows, cols } = this.#store.state;
      const size = { rows: Math.min(rows, SIDES.max), cols: Math.min(cols, SIDES.max) };
      const [width, height] = [image.naturalWidth, image.naturalHeight];
      const [x = 0, y = 0] = [width, height].map((side) => (0.35 * Math.min(width, height)) / side);
      this.#scan = { image, bytes, edges: WHOLE, size, symbols: [], isLighterSet: true };
      this.#lay({ edges: [0.5 - x, 0.5 - y, 0.5 + x, 0.5 + y] });
    }
    this.#look(!isFound);
  }

  /** Games differ in which of two colours they take for their cells. */
  #readAgain(): void {
    if (!this.#scan) return;
    const { image, bytes } = this.#scan;
    const opened = this.#using(this.#game.value, (editor) => editor.open(bytes, "", "", false, ""));
    const found = sightingIn(opened);
    opened.free();
    if (found && typeof found === "object") this.#start(image, bytes, found);
  }

  /** The puzzle in hand lends its rules to a picture of the same game. */
  #using<Result>(game: string, use: (editor: Editor, state: State) => Result): Result {
    const { editor } = this.#store.entry;
    const model = game === this.#store.game.name ? editor.copy(false) : Editor.example(game);
    try {
      return use(model, JSON.parse(model.state()));
    } finally {
      model.free();
    }
  }

  #look(isWhole: boolean): void {
    if (!this.#scan) return;
    const [left, top, right, bottom] = this.#scan.edges;
    const [x, y] = [(right - left) / 6, (bottom - top) / 6];
    const [a = 0, b = 0, c = 1, d = 1] = [left - x, top - y, right + x, bottom + y].map((edge) =>
      clamp(edge, 0, 1),
    );
    this.#whole.ariaPressed = String(isWhole);
    this.#overlay.look(this.#scan.image, isWhole ? WHOLE : [a, b, c, d]);
  }

  /** Lays the grid anew, and reads the cells under it. */
  #lay(change: Partial<Scan>): void {
    if (!this.#scan) return;
    const { rows, cols } = this.#scan.size;
    const { image, edges, size, symbols, isLighterSet } = Object.assign(this.#scan, change);
    if (size.rows !== rows || size.cols !== cols) this.#corrected.clear();
    this.#scan.symbols = lighterCells(image, edges, size).map((isLighter, cell) => {
      const corrected = this.#corrected.has(cell) ? symbols[cell] : undefined;
      return corrected ?? (isLighter === isLighterSet ? SET : BLANK);
    });
    this.#show();
  }

  /** A cell goes round the same symbols as under the first brush. */
  #press(cell: number): void {
    const round = this.#using(this.#game.value, (_, { brushes }) => brushes[0]?.round ?? []);
    const symbols = this.#scan?.symbols ?? [];
    symbols[cell] = round[(round.indexOf(symbols[cell] ?? "") + 1) % round.length] ?? SET;
    this.#corrected.add(cell);
    this.#show();
  }

  #swap(): void {
    if (!this.#scan) return;
    this.#scan.isLighterSet = !this.#scan.isLighterSet;
    this.#scan.symbols = this.#scan.symbols.map((it) => ({ [SET]: BLANK, [BLANK]: SET })[it] ?? it);
    this.#show();
  }

  #show(): void {
    if (!this.#scan) return;
    const { edges, size, symbols } = this.#scan;
    this.#overlay.show(
      edges,
      size,
      symbols.map((it) => ({ [SET]: "✓", [BLANK]: "" })[it] ?? it),
    );
    for (const axis of ["rows", "cols"] as const) this.#sides[axis].show(size[axis]);
  }

  #use(): void {
    if (!this.#scan) return;
    const { size, symbols } = this.#scan;
    const draw = (model: Editor) => model.drawing(size.rows, size.cols, symbols.join(""));
    const add = () => this.#store.add(this.#using(this.#game.value, draw));
    if (attemptIn(byId("scan-fault", "div"), "", add)) this.#dialog.close();
  }
}
