/** Pan and zoom. All boards share one camera, so that puzzle and answer show the same cells. */

import type { Cell, Size, Xy } from "../engine/types.ts";

const LARGEST_PITCH = 80;
/** Room for frames and outlines. */
const MARGIN = 6;

/** The room that one board has. */
export interface Frame {
  size: Xy;
  overhang: number;
}

export interface Placement {
  corner: Xy;
  pitch: number;
}

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);
const each = (make: (axis: 0 | 1) => number): Xy => [make(0), make(1)];

export class Camera {
  /** Columns, then rows. */
  #cells: Xy = [1, 1];
  #centre: Xy = [0.5, 0.5];
  #zoom = 1;
  readonly #listeners: (() => void)[] = [];
  #request = 0;

  get isZoomed(): boolean {
    return this.#zoom > 1;
  }

  get cells(): Xy {
    return this.#cells;
  }

  onMove(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** A board of another size is shown whole. Its views are about to be drawn in any case. */
  lookAt({ rows, cols }: Size): void {
    if (cols === this.#cells[0] && rows === this.#cells[1]) return;
    this.#cells = [cols, rows];
    this.#zoom = 1;
  }

  place(frame: Frame): Placement {
    const snap = (length: number) => Math.floor(length * devicePixelRatio) / devicePixelRatio;
    const exact = Math.min(this.#fittingPitch(frame) * this.#zoom, LARGEST_PITCH);
    const pitch = exact >= 6 ? snap(exact) : exact;
    const centre = this.#boundedCentre(frame, pitch);
    // Half a pixel in, so that thin lines are sharp.
    const corner = each(
      (axis) => snap(frame.size[axis] / 2 - centre[axis] * pitch) + 0.5 / devicePixelRatio,
    );
    return { corner, pitch };
  }

  canZoomIn(frame: Frame): boolean {
    return this.place(frame).pitch < LARGEST_PITCH - 1;
  }

  /** Zooms, and keeps the place under `point` where it is. */
  zoom(frame: Frame, factor: number, point: Xy = each((axis) => frame.size[axis] / 2)): void {
    const before = this.place(frame);
    this.#zoom = clamp(this.#zoom * factor, 1, LARGEST_PITCH / this.#fittingPitch(frame));
    const { pitch } = this.place(frame);
    const under = each((axis) => (point[axis] - before.corner[axis]) / before.pitch);
    this.#moveTo(each((axis) => under[axis] + (frame.size[axis] / 2 - point[axis]) / pitch));
  }

  /** Moves the board by so many pixels. */
  pan(frame: Frame, by: Xy): void {
    const { pitch } = this.place(frame);
    const centre = this.#boundedCentre(frame, pitch);
    this.#moveTo(each((axis) => centre[axis] - by[axis] / pitch));
  }

  /** Pans no further than it must to show a cell. */
  reveal(frame: Frame, { row, col }: Cell): void {
    const { corner, pitch } = this.place(frame);
    const by = each((axis) => {
      const start = corner[axis] + (axis === 0 ? col : row) * pitch;
      return clamp(start, MARGIN, frame.size[axis] - MARGIN - pitch) - start;
    });
    if (this.isZoomed && by.some((length) => length !== 0)) this.pan(frame, by);
  }

  #fittingPitch({ size, overhang }: Frame): number {
    const room = each((axis) => Math.max(size[axis] - 2 * MARGIN, 1));
    const pitches = each((axis) => room[axis] / (this.#cells[axis] + 2 * overhang));
    return Math.min(...pitches, LARGEST_PITCH);
  }

  /** A side that fits is centred, and one that does not leaves no gap. */
  #boundedCentre({ size, overhang }: Frame, pitch: number): Xy {
    return each((axis) => {
      const cells = this.#cells[axis];
      const half = Math.min((size[axis] / 2 - MARGIN) / pitch - overhang, cells / 2);
      return clamp(this.#centre[axis], half, cells - half);
    });
  }

  #moveTo(centre: Xy): void {
    this.#centre = centre;
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      for (const listener of this.#listeners) listener();
    });
  }
}
