/** What the verbs take and give. All that is particular to a game is in `generated.ts`. */

import type { Game as Described, Games, Level, Size, Spec, Status } from "./generated.ts";
import type { Searching } from "./watch.ts";

/** The name of a game. */
export type Name = keyof Games;

/** A game, described well enough to build a form. */
export type Game = Described & { name: Name };

/** A game's rules, by their keys in JSON. */
export type Rules<N extends Name = Name> = Games[N]["rules"];

/** A puzzle with its rules: its object in JSON. */
export type Puzzle<N extends Name = Name> = Omit<Spec, "puzzle" | "rules"> & {
  puzzle: N;
  rules?: Rules<N>;
};

type Rows = readonly (string | ArrayLike<number | boolean | string>)[];

/** A puzzle's object that may leave its name to the caller. */
type Unnamed = Partial<Omit<Puzzle, "rows">> & { rows: readonly string[] };

/** Text or a file's bytes in any form that the command reads, rows, a pair of maps, or a puzzle. */
export type Board =
  | string
  | Uint8Array
  | ArrayBuffer
  | Rows
  | readonly Rows[]
  | readonly (number | boolean)[]
  | Unnamed;

/** How a board is read. */
export interface Reading {
  /** The characters for black and white, if they are not the usual ones. */
  symbols?: string;
  /** How many cells an image shows. */
  cells?: Size;
  /** Exchanges an image's two colours. */
  invert?: boolean;
  /** Hears of an image's grid, unused rules and details that were left out. It is `console.warn`. */
  note?: (message: string) => void;
}

/** Rules, which take the place of those that the board states, and how to read and search. */
export type Options<N extends Name = Name> = Rules<N> & Reading & Searching;

/** A verb's arguments: a game's name and a board, or a puzzle; and then the rest. */
export type Given<N extends Name, Rest extends unknown[]> =
  [name: N, board: Board, ...Rest] | [puzzle: Puzzle<N>, ...Rest];

/** The command's answer in JSON. */
export type Answer<N extends Name = Name> = Games[N]["details"] & {
  puzzle: N;
  title?: string;
  status: Status;
  /** The line above the rows in text, or in place of them: `YES`, `NO`, `-1` or `UNKNOWN`. */
  heading?: string;
  /** Its rows. There are none without a solution. */
  grid: string[];
  /** Why it is right, if `explain` was given. */
  explanation?: string;
};

/** What the checker says of an output. */
export interface Verdict {
  ok: boolean;
  status: "ok" | "wrong_answer" | "wrong_format";
  /** What was verified, or the first thing wrong. */
  message: string;
}

/** What is asked of a new puzzle. */
export type Order<N extends Name = Name> = Rules<N> &
  Games[N]["wishes"] &
  Searching & {
    /** The same seed gives the same puzzle everywhere. It is a new one unless given. */
    seed?: number | bigint;
    size?: number | Size;
    /** What a test input stresses. */
    kind?: Games[N]["kind"];
    /** Asks for a puzzle for people. */
    level?: Level;
  };
