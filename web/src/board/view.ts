/** One board on a canvas. */

import { create, write } from "../dom.ts";
import type { Board, Cell, Holder, Scene, View, Xy } from "../engine/types.ts";
import type { Camera, Frame } from "./camera.ts";
import { darkness } from "./inks.ts";
import { replay, SMALLEST_SQUARED, squarePaper } from "./replay.ts";

type Ring = "cursor" | "hint";

export class BoardView {
  readonly canvas = create("canvas");
  readonly surface = create("div", { className: "surface" }, this.canvas);
  readonly #heading = create("figcaption");
  readonly element = create("figure", { className: "board" }, this.#heading, this.surface);
  readonly camera: Camera;
  readonly index: number;
  /** Whether faint squares show the empty cells. */
  isSquared = false;
  /** How far the moving part has come, while it is shown. */
  moved: number | null = null;
  #overhang = 0;
  #holder: Holder | undefined;
  /** Goes up with each picture, so that a late scene of an earlier one is dropped. */
  #picture = 0;
  #waiting: "no" | "once" | "again" = "no";
  /** Kept, since asking for it makes the browser lay the page out. */
  #size: Xy = [0, 0];
  readonly #rings = new Map<Ring, HTMLElement>();

  constructor(camera: Camera, index: number) {
    this.camera = camera;
    this.index = index;
    camera.onMove(() => this.draw());
    darkness.addEventListener("change", () => this.draw());
    new ResizeObserver(() => {
      this.#size = [this.surface.clientWidth, this.surface.clientHeight];
      this.draw();
    }).observe(this.surface);
  }

  get frame(): Frame {
    return { size: this.#size, overhang: this.#overhang };
  }

  /** Takes a picture, or none. Its owner calls `draw` once all boards are laid out. */
  take(holder: Holder | undefined, board: Board | undefined): void {
    this.#holder = board && holder;
    this.#overhang = board?.overhang ?? 0;
    this.#picture++;
    this.#waiting = "no";
    this.moved = null;
    this.element.hidden = board === undefined;
    write(this.#heading, board?.heading ?? "");
  }

  /** A picture in a worker takes a moment to come, and what was there must not pass for it. */
  wipe(): void {
    this.canvas.getContext("2d")?.reset();
  }

  draw(): void {
    const { frame, index: board, moved } = this;
    if (!this.#holder || frame.size[0] === 0) return;
    if (this.#waiting !== "no") {
      this.#waiting = "again";
      return;
    }
    const view = { board, size: frame.size, moved, ...this.camera.place(frame) };
    const scene = this.#holder.scene(view);
    if (scene instanceof Promise) void this.#paintLater(scene, view);
    else this.#paint(scene, view);
  }

  pointOf({ clientX, clientY }: MouseEvent): Xy {
    const { left, top } = this.surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** It may be off the board. */
  cellAt([x, y]: Xy): Cell {
    const { corner, pitch } = this.camera.place(this.frame);
    return { row: Math.floor((y - corner[1]) / pitch), col: Math.floor((x - corner[0]) / pitch) };
  }

  /** Draws a ring round a cell, or takes it away. */
  ring(kind: Ring, cell: Cell | undefined): void {
    const element =
      this.#rings.get(kind) ??
      this.surface.appendChild(create("div", { className: `ring ${kind}` }));
    this.#rings.set(kind, element);
    element.hidden = cell === undefined;
    element.style.setProperty("--row", String(cell?.row));
    element.style.setProperty("--col", String(cell?.col));
    if (cell) this.camera.reveal(this.frame, cell);
  }

  async #paintLater(coming: Promise<Scene>, view: View): Promise<void> {
    const picture = this.#picture;
    this.#waiting = "once";
    const scene = await coming;
    if (picture !== this.#picture) return;
    const hasMoved = this.#waiting !== "once";
    this.#waiting = "no";
    this.#paint(scene, view);
    if (hasMoved) this.draw();
  }

  #paint(scene: Scene, view: View): void {
    const context = this.canvas.getContext("2d");
    if (!context) return;
    const width = Math.round(view.size[0] * devicePixelRatio);
    const height = Math.round(view.size[1] * devicePixelRatio);
    if (width === this.canvas.width && height === this.canvas.height) context.reset();
    else Object.assign(this.canvas, { width, height });
    context.scale(devicePixelRatio, devicePixelRatio);
    if (this.isSquared || view.pitch < SMALLEST_SQUARED)
      squarePaper(context, view, this.camera.cells);
    replay(context, scene);

    const lengths = { left: view.corner[0], top: view.corner[1], pitch: view.pitch };
    for (const [name, length] of Object.entries(lengths)) {
      this.surface.style.setProperty(`--${name}`, `${length}px`);
    }
    this.surface.classList.toggle("zoomed", this.camera.isZoomed);
  }
}
