/** The JSON that crosses to and from `web/crate`. */

export type Xy = readonly [number, number];

/** An ink's name in the style sheet, and its colour unless the sheet gives another. */
export type Ink = readonly [name: string, rgb: readonly [number, number, number]];

export interface Options {
  parts: number;
  mirror: boolean;
  distinct: boolean;
  torus: boolean;
  fewest: boolean;
  target: number | null;
  budget: number | null;
}

export interface Size {
  rows: number;
  cols: number;
}

export interface Cell {
  row: number;
  col: number;
}

/** Its size is the one for a first game. */
export interface Game extends Size {
  name: string;
  title: string;
  rules: string;
  instructions: string;
  options: (keyof Options)[];
  /** What its puzzles are drawn with. */
  brushes: Brush[];
  counts: boolean;
  unique: boolean;
}

export interface Brush {
  symbol: string;
  name: string;
  ink: Ink;
}

export interface Board {
  heading: string | null;
  overhang: number;
  moves: boolean;
}

export interface Outline {
  boards: Board[];
  caption: string | null;
}

export interface State extends Size {
  game: string;
  playing: boolean;
  title: string | null;
  options: Options;
  outline: Outline;
  /** The last one rubs out. */
  brushes: Brush[];
  canUndo: boolean;
  canRedo: boolean;
}

export interface View {
  board: number;
  size: Xy;
  corner: Xy;
  pitch: number;
  moved: number | null;
}

export type Item =
  | { kind: "fill"; steps: number; ink: Ink }
  | { kind: "stroke"; steps: number; ink: Ink; width: number; dash: number | null }
  | { kind: "text"; text: string; middle: Xy; height: number; ink: Ink }
  | { kind: "pixels"; width: number; palette: Ink[]; corners: readonly [Xy, Xy] };

export interface Scene {
  items: Item[];
  steps: Float32Array;
  indices: Uint8Array;
}

export interface Answer {
  status: "solved" | "unsolvable" | "undecided";
  explanation: string;
  outline: Outline;
  /** Unless it is long. */
  text: string | null;
}

export interface Hint extends Cell {
  symbol: string;
  advice: string;
}

export interface Order extends Size {
  unique: boolean;
  seed: number;
}

/** What each job takes and gives. */
export interface Jobs {
  answer: { input: number; result: Answer | null };
  count: { input: null; result: number | string };
  standing: { input: null; result: { won: boolean; remark: string } };
  hint: { input: null; result: Hint | null };
  deal: { input: Order; result: string };
  worksheet: { input: Order[]; result: { puzzle: string; answer: string }[] };
}

export interface Job<Name extends keyof Jobs = keyof Jobs> {
  name: Name;
  input: Jobs[Name]["input"];
  snapshot: Uint8Array;
}

/** How a job ended. One that ran out of time may still have a best result so far. */
export interface Ending<Name extends keyof Jobs = keyof Jobs> {
  timedOut: boolean;
  result?: Jobs[Name]["result"];
  error?: string;
}

export interface Progress {
  done: number | undefined;
  best: number | undefined;
  bound: number | undefined;
}

/** Whatever holds a picture: the editor, or the solver that found an answer. */
export interface Holder {
  scene(view: View): Scene | Promise<Scene>;
  svg(): string | Promise<string>;
  text(): string | Promise<string>;
}
