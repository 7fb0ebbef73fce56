/** What can be done with a puzzle that is given. */

import type { Loaded } from "../generated/engine.js";
import { TwotoneError } from "./error.ts";
import type { Question, Status } from "./generated.ts";
import {
  encoded,
  isRows,
  type Loose,
  load,
  loadAll,
  loose,
  once,
  split,
  tellNotes,
} from "./load.ts";
import { toJson } from "./request.ts";
import type { Answer, Board, Given, Name, Options, Puzzle, Verdict } from "./types.ts";
import { type Searching, watched } from "./watch.ts";

interface Explaining {
  /** Whether each answer says why it is right. */
  explain?: boolean;
}

/** @internal */
export function ask(loaded: Loaded, question: Question, options: Searching) {
  return JSON.parse(watched(options, () => loaded.ask(toJson(question))));
}

/**
 * Finds a solution, or proves that there is none. At the time limit the status is `undecided`, and
 * the grid is the best found, if there is one.
 */
export function solve<N extends Name>(
  ...given: Given<N, [options?: Options<N> & Explaining]>
): Answer<N> {
  const [name, board, options] = split(given);
  const { explain = false, ...rest } = loose(options);
  const question = { solve: { explain: explain as boolean } };
  return once(load(name, board, rest), (loaded) => {
    const answer = ask(loaded, question, rest);
    tellNotes(loaded, rest.note);
    return answer;
  });
}

/** The number of solutions. */
export function count<N extends Name>(...given: Given<N, [options?: Options<N>]>): bigint {
  const [name, board, rest] = split(given);
  const options = loose(rest);
  const question = { count: { explain: false } };
  const reply = once(load(name, board, options), (loaded) => ask(loaded, question, options));
  // A count is written as a product of powers, such as `2^5*3^2` or `6`.
  return (reply.count.count as string).split("*").reduce((product, power) => {
    const [base = "", exponent = "1"] = power.split("^");
    return product * BigInt(base) ** BigInt(exponent);
  }, 1n);
}

/** Every solution, found as they are taken. The time limit is for each wait. */
export function solutions<N extends Name>(
  ...given: Given<N, [options?: Options<N> & Explaining]>
): Generator<Answer<N>, void> {
  const [name, board, options] = split(given);
  const { explain, ...rest } = loose(options);
  return batches(load(name, board, rest), Boolean(explain), rest);
}

/**
 * WebAssembly cannot pause a search, so each batch starts again and skips what was given. Batches
 * double, which keeps the work within a few times that of one search.
 */
function* batches<Item>(loaded: Loaded, explain: boolean, options: Loose): Generator<Item, void> {
  try {
    for (let taken = 0, hasEnded = false; !hasEnded; ) {
      const reply = watched(options, () => loaded.solutions(taken, taken + 1, explain));
      tellNotes(loaded, options.note);
      let batch: Item[];
      [batch, hasEnded] = JSON.parse(reply);
      taken += batch.length;
      yield* batch;
    }
  } finally {
    loaded.free();
  }
}

/** An output as the command writes it, the rows of a solution, or an answer. */
type Output = string | readonly string[] | { status?: Status; grid: readonly string[] };

/** Judges an output by the puzzle's definition. A claim that cannot be settled is thrown. */
export function check<N extends Name>(
  ...given: Given<N, [output: Output, options?: Options<N>]>
): Verdict {
  const [name, board, output, rest] = split(given);
  const options = loose(rest);
  const { verdict } = once(load(name, board, options), (loaded) =>
    JSON.parse(watched(options, () => checked(output as Output, loaded))),
  );
  const [status, message] = Object.entries(verdict.Err ?? { ok: verdict.Ok })[0] ?? [];
  if (status === "fail") throw new TwotoneError("undecided", message as string);
  return { ok: status === "ok", status, message } as Verdict;
}

function checked(output: Output, loaded: Loaded): string {
  if (isRows(output)) return loaded.check_rows(encoded(output.join("\n")));
  if (typeof output === "string") {
    const text = encoded(output);
    return loaded.check_json(text) ?? loaded.check_text(text);
  }
  const reply = output ? loaded.check_json(encoded(toJson(output))) : undefined;
  if (reply !== undefined) return reply;
  throw new TypeError("an output is text, a list of strings or an answer");
}

/** A picture as SVG, which holds the puzzle and can be read again. */
export function draw<N extends Name>(
  ...given: Given<N, [options?: Options<N> & { solved?: boolean }]>
): string {
  const [name, board, options] = split(given);
  const { solved, ...rest } = loose(options);
  return once(load(name, board, rest), (loaded) =>
    watched(rest, () => loaded.svg(Boolean(solved))),
  );
}

/** The puzzle as a file of text, with its title and rules. */
export function write<N extends Name>(...given: Given<N, [options?: Options<N>]>): string {
  const [name, board, options] = split(given);
  return once(load(name, board, loose(options)), (loaded) => loaded.text());
}

/** Every puzzle in a text or a file's bytes. `puzzle` is the name for those that give none. */
export function read<N extends Name = Name>(
  file: Board,
  options?: Options<N> & { puzzle?: N },
): Puzzle<N>[] {
  const { puzzle, ...rest } = loose(options);
  return loadAll(puzzle, file, rest).map((loaded) => JSON.parse(once(loaded, () => loaded.spec())));
}
