/** Starts the engine, and hands it a caller's board. */

import { initSync, Loaded } from "../generated/engine.js";
// The bundler puts the file's bytes in place of this import.
import module from "../generated/engine_bg.wasm";
import { toJson } from "./request.ts";
import type { Reading } from "./types.ts";
import type { Searching } from "./watch.ts";

/**
 * The first call compiles the engine. Awaiting that at the module's top would lose a worker's first
 * messages, and rule out `require`.
 */
export function start(): void {
  initSync({ module });
}

/** Whatever is no option of reading or searching is a rule, for the library to take or refuse. */
export type Loose = Reading & Searching & Record<string, unknown>;

/** Parts the arguments of a `Given`. */
export function split(given: unknown[]): [name: unknown, board: unknown, ...rest: unknown[]] {
  return (typeof given[0] === "string" ? given : [undefined, ...given]) as [unknown, unknown];
}

export function loose(options: unknown = {}): Loose {
  if (typeof options === "object" && options && !Array.isArray(options)) return options as Loose;
  throw new TypeError("the options are an object");
}

/** @internal */
export function encoded(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

function bytesOf(board: unknown): Uint8Array {
  if (board instanceof Uint8Array || board instanceof ArrayBuffer) return new Uint8Array(board);
  // A name would otherwise read as a row of marks, with its dot as a white cell.
  if (typeof board === "string" && /^.*\.(txt|in|[ct]sv|md|json|svg|png|jpe?g|pbm)$/i.test(board)) {
    throw new TypeError(`"${board}" is a file's name: give its text or its bytes`);
  }
  if (typeof board === "string") return encoded(board);
  if (typeof board !== "object" || !board || !(Array.isArray(board) || "rows" in board)) {
    throw new TypeError("a board is text, a file's bytes, a list of rows or a puzzle");
  }
  return encoded(toJson(board));
}

/** @internal */
export function isRows(board: unknown): board is string[] {
  return Array.isArray(board) && Array.from(board).every((row) => typeof row === "string");
}

/** Whether it is a list of cells, rows or grids, and not of puzzles' objects. */
function isLists(board: unknown): board is unknown[] {
  return Array.isArray(board) && Object.prototype.toString.call(board[0]) !== "[object Object]";
}

/**
 * Rows of digits as strings, which cross to the engine many times faster. Each first row stays a
 * list, which says that the board has the lists' shape.
 */
function withRowsAsText(lists: unknown[]): unknown[] {
  const isList = (item: unknown) => Array.isArray(item) || item instanceof Uint8Array;
  const isCells = (item: unknown) => isList(item) && ["number", "boolean"].includes(typeof item[0]);
  // Only below a row of cells is a list sure to be a row. Anything odd is for the engine to refuse.
  if (isCells(lists[0])) return lists.map((row, at) => (at > 0 && digitsOf(row)) || row);
  return lists.map((item) =>
    Array.isArray(item) && isList(item[0]) ? withRowsAsText(item) : item,
  );
}

function digitsOf(row: unknown): string | undefined {
  if (!Array.isArray(row) && !(row instanceof Uint8Array)) return undefined;
  const digits = new Uint8Array(row.length);
  for (let col = 0; col < digits.length; col++) {
    const cell = typeof row[col] === "boolean" ? Number(row[col]) : row[col];
    if (!(Number.isInteger(cell) && cell >= 0 && cell <= 9)) return undefined;
    digits[col] = 0x30 + cell;
  }
  return new TextDecoder().decode(digits);
}

/** @internal */
export function tellNotes(loaded: Loaded, note: Reading["note"] = console.warn): void {
  for (const message of loaded.notes()) note(message);
}

function open(
  board: unknown,
  game: { puzzle: unknown } | { fallback: unknown },
  { symbols, cells, invert, note, time_limit, progress, ...rules }: Loose,
): Loaded[] {
  start();
  const how = toJson({ ...game, rules, symbols, cells, invert });
  let all: Loaded[];
  if (isRows(board)) all = [Loaded.of_rows(board, how)];
  else if (isLists(board)) {
    // The word NaN would be a row of marks.
    const lists = toJson(withRowsAsText(board), () => null);
    all = "puzzle" in game ? [Loaded.of_lists(lists, how)] : Loaded.all_in_lists(lists, how);
  } else if ("puzzle" in game) all = [Loaded.only(bytesOf(board), how)];
  else all = Loaded.all(bytesOf(board), how);
  for (const loaded of all) tellNotes(loaded, note);
  return all;
}

/** @internal Every puzzle of a file. The name is for those that give none. */
export function loadAll(fallback: unknown, file: unknown, options: Loose): Loaded[] {
  return open(file, { fallback }, options);
}

/** @internal A board that holds several puzzles is refused. */
export function load(puzzle: unknown, board: unknown, options: Loose): Loaded {
  return open(board, { puzzle }, options)[0] as Loaded;
}

/** @internal Frees a puzzle after its use, and so does not wait for the garbage collector. */
export function once<Result>(loaded: Loaded, use: (loaded: Loaded) => Result): Result {
  try {
    return use(loaded);
  } finally {
    loaded.free();
  }
}
