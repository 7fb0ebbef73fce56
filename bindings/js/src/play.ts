/** Solving a puzzle by hand. */

import type { Loaded } from "../generated/engine.js";
import { TwotoneError } from "./error.ts";
import type { Cell, Hint, Size, Standing } from "./generated.ts";
import { load, loose, split } from "./load.ts";
import type { Given, Name, Options, Puzzle } from "./types.ts";
import { ask } from "./verbs.ts";
import type { Searching } from "./watch.ts";

/** How a cell is drawn. */
export interface Look {
  /** What its colour stands for, such as `bright`, `black`, `paper` or `part0`. */
  ink: string;
  /** That colour in Twotone's own pictures, for CSS. */
  colour: string;
  /** What is written on it. */
  label: string | null;
}

interface Position {
  size: Size;
  moves: string;
  brushes: { symbol: string; name: string }[];
  looks: Look[];
  /** For each cell, the index of its look. */
  cells: number[];
}

/** Starts a game, or goes on from the `moves` of an earlier one. */
export function play<N extends Name>(
  ...given: Given<N, [options?: Options<N> & { moves?: string }]>
): Attempt<N> {
  const [name, board, options] = split(given);
  const { moves, ...rest } = loose(options);
  return new Attempt(load(name, board, rest), moves as string | undefined, rest);
}

/** A game in progress. A cell is `[row, column]`, counted from 1. */
export class Attempt<N extends Name = Name> {
  readonly puzzle: Puzzle<N>;
  readonly #loaded: Loaded;
  readonly #searching: Searching;
  #position!: Position;

  /** @internal */
  constructor(loaded: Loaded, moves: string | undefined, searching: Searching) {
    this.puzzle = JSON.parse(loaded.spec());
    this.#loaded = loaded;
    this.#searching = searching;
    if (moves === undefined) this.#position = JSON.parse(loaded.position());
    else this.moves = moves;
  }

  /** The size of the board that takes the moves. */
  get size(): Size {
    return [...this.#position.size];
  }

  /** What can be put on a cell. The last one takes a move back. */
  get brushes(): readonly { symbol: string; name: string }[] {
    return this.#position.brushes;
  }

  /** A character for each cell in reading order. To undo, set it to what it was. */
  get moves(): string {
    return this.#position.moves;
  }

  set moves(moves: string) {
    if (typeof moves !== "string") throw new TypeError("the moves are a string");
    this.#position = JSON.parse(this.#loaded.position(moves));
  }

  /**
   * Puts a brush's symbol on a cell, or else the next one in turn, as a tap does. Says whether that
   * changed anything: a hole or a given cell takes no move.
   */
  move(cell: Cell, symbol?: string): boolean {
    const [at, before] = [this.#index(cell), this.moves];
    const symbols = this.brushes.map((brush) => brush.symbol);
    const put = symbol ?? symbols[(symbols.indexOf(before.charAt(at)) + 1) % symbols.length];
    if (put === undefined || !symbols.includes(put)) {
      throw new TwotoneError("input", `a move is one of ${symbols.join(" ")}, not "${put}"`);
    }
    if (before[at] === " ") return false;
    this.moves = before.slice(0, at) + put + before.slice(at + 1);
    return this.moves !== before;
  }

  /** How a cell looks after the moves. */
  look(cell: Cell): Look {
    const { looks, cells } = this.#position;
    return { ...(looks[cells[this.#index(cell)] as number] as Look) };
  }

  /** Whether the moves win. Any valid answer does. */
  standing(options: Searching = this.#searching): Standing {
    return ask(this.#loaded, { standing: this.moves }, options).standing;
  }

  /** A next move that fits those made so far, or `null` if they already win. */
  hint(options: Searching = this.#searching): Hint | null {
    return ask(this.#loaded, { hint: this.moves }, options).hint;
  }

  /** The board as the moves leave it. */
  svg(): string {
    return this.#loaded.position_svg(this.moves);
  }

  /** What to save. `play(puzzle, { moves })` goes on from it. */
  toJSON(): { puzzle: Puzzle<N>; moves: string } {
    return { puzzle: this.puzzle, moves: this.moves };
  }

  #index([row, column]: Cell): number {
    const [height, width] = this.#position.size;
    const fits = (at: number, side: number) => Number.isInteger(at) && at >= 1 && at <= side;
    if (fits(row, height) && fits(column, width)) return (row - 1) * width + column - 1;
    throw new RangeError(`[${row}, ${column}] is not from [1, 1] to [${height}, ${width}]`);
  }
}
