/** Inputs that are the same on every run. */

import { board } from "../tests/driver.ts";

let state = 1;

/** So that a test's inputs do not depend on which tests ran before it. */
export function restart(): void {
  state = 1;
}

/** Marsaglia's xorshift. */
function random(): number {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return (state >>> 0) / 2 ** 32;
}

const cell = (density: number) => (random() < density ? "#" : ".");
const rowsOf = (text: string) => text.slice(text.indexOf("\n") + 1);

export const noise = (side: number, density = 0.5) => board(side, side, () => cell(density));
export const solid = (side: number) => noise(side, 1);
export const firstRow = (side: number) => rowsOf(board(1, side, () => cell(0.5)));
export const pair = (side: number, a: number, b: number) => noise(side, a) + rowsOf(noise(side, b));
export const holed = (side: number) => board(side, side, () => (random() < 0.01 ? "_" : "."));

/** Two cells short of a square, so that most moves fail only in the last rows. */
export const dented = (side: number) =>
  board(side, side, (row, col) => (row === side - 2 && (col === 3 || col === 8) ? "." : "#"));
