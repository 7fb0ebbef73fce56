/** Puts on a canvas what the library has drawn. */

import type { Item, Scene, View, Xy } from "../engine/types.ts";
import { colour, pixel, styled } from "./inks.ts";

export const SMALLEST_SQUARED = 6;

/** Empties a canvas, gives it this size, and has it count in the page's pixels. */
export function cleared(canvas: HTMLCanvasElement, size: Xy): CanvasRenderingContext2D | null {
  const [width = 0, height = 0] = size.map((side) => Math.round(side * devicePixelRatio));
  if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  context?.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context?.clearRect(0, 0, width / devicePixelRatio, height / devicePixelRatio);
  return context;
}

export function replay(context: CanvasRenderingContext2D, scene: Scene): void {
  context.textAlign = "center";
  let used = 0;
  let fontHeight = 0;
  for (const item of scene.items) {
    if ("steps" in item) {
      trace(context, scene.steps.subarray(used, used + item.steps));
      used += item.steps;
    }
    switch (item.kind) {
      case "fill":
        context.fillStyle = colour(item.ink);
        // Paper is left clear, so that the card and its squares show.
        if (item.ink[0] !== "paper") context.fill();
        break;
      case "stroke":
        context.strokeStyle = colour(item.ink);
        context.lineWidth = item.width;
        // Round ends are slow to draw, and cannot be seen on a thin line.
        context.lineCap = item.width < 3 ? "square" : "round";
        context.lineJoin = item.width < 3 ? "bevel" : "round";
        context.setLineDash(item.dash === null ? [] : [item.dash]);
        context.stroke();
        break;
      case "text":
        // Setting a font is slow, and nearly all labels have one height.
        if (item.height !== fontHeight) context.font = `500 ${item.height}px ${styled("--font")}`;
        fontHeight = item.height;
        context.fillStyle = colour(item.ink);
        context.fillText(item.text, ...item.middle);
        break;
      case "pixels":
        stretch(context, item, scene.indices);
    }
  }
}

/** Each step is its number of coordinates, or −2 to start a line, and then those. */
function trace(context: CanvasRenderingContext2D, steps: Float32Array): void {
  let index = 0;
  const next = () => steps[index++] ?? 0;
  let [startX, startY] = [0, 0];
  context.beginPath();
  while (index < steps.length) {
    const step = next();
    if (step === -2) {
      startX = next();
      startY = next();
      context.moveTo(startX, startY);
    } else if (step === 2) context.lineTo(next(), next());
    else if (step === 6) context.bezierCurveTo(next(), next(), next(), next(), next(), next());
    // Chromium's closePath takes time in proportion to the whole path. The lines' ends hide the open corner.
    else context.lineTo(startX, startY);
  }
}

/** Added to an index where only some of a pixel's cells have the ink. */
const PARTLY = 128;

/** The mean of two pixels, byte by byte. */
const halfway = (a: number, b: number) => (a & b) + (((a ^ b) >>> 1) & 0x7f7f7f7f);

const scratch = new OffscreenCanvas(1, 1);

function stretch(
  context: CanvasRenderingContext2D,
  { width, palette, corners }: Extract<Item, { kind: "pixels" }>,
  indices: Uint8Array,
): void {
  const image = new ImageData(width, indices.length / width);
  const words = new Uint32Array(image.data.buffer);
  const colours = new Uint32Array(2 * PARTLY);
  const [ground = 0, ...inks] = palette.map(pixel);
  colours.set([ground, ...inks]);
  colours.set([ground, ...inks.map((ink) => halfway(ink, ground))], PARTLY);
  for (let at = 0; at < indices.length; at++) words[at] = colours[indices[at] ?? 0] ?? 0;
  scratch.width = image.width;
  scratch.height = image.height;
  scratch.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  const [[left, top], [right, bottom]] = corners;
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch, left, top, Math.max(right - left, 1), Math.max(bottom - top, 1));
}

/** Faint squares behind the drawing, or the board's edge where they would be too small. */
export function squarePaper(context: CanvasRenderingContext2D, view: View, cells: Xy): void {
  const { corner, pitch, size } = view;
  const step = (axis: 0 | 1) => (pitch >= SMALLEST_SQUARED ? 1 : cells[axis]);
  const lines = (axis: 0 | 1) => {
    const first = Math.max(Math.floor(-corner[axis] / pitch / step(axis)) * step(axis), 0);
    const last = Math.min((size[axis] - corner[axis]) / pitch, cells[axis]);
    const count = Math.floor((last - first) / step(axis)) + 1;
    return Array.from({ length: count }, (_, n) => corner[axis] + (first + n * step(axis)) * pitch);
  };
  context.beginPath();
  for (const x of lines(0)) {
    context.moveTo(x, Math.max(corner[1], 0));
    context.lineTo(x, Math.min(corner[1] + cells[1] * pitch, size[1]));
  }
  for (const y of lines(1)) {
    context.moveTo(Math.max(corner[0], 0), y);
    context.lineTo(Math.min(corner[0] + cells[0] * pitch, size[0]), y);
  }
  context.strokeStyle = styled("--squares");
  context.lineWidth = 1;
  context.setLineDash([]);
  context.stroke();
}
