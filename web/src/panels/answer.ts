/** The card on which the answer follows the drawing. */

import type { Camera } from "../board/camera.ts";
import { BoardList } from "../board/list.ts";
import { followPointers } from "../board/pointer.ts";
import { byId, onClick, sentence, write } from "../dom.ts";
import { Searcher, TIME_LIMIT_MS } from "../engine/searcher.ts";
import type { Ending, Holder, Shown } from "../engine/types.ts";
import type { Store } from "../state/store.ts";
import { paragraphs } from "./explanation.ts";
import { gauge } from "./gauge.ts";
import { prefersReducedMotion, showMove, stopMove } from "./motion.ts";
import { Stepper } from "./stepper.ts";
import { showVerdict } from "./verdict.ts";

const VERDICTS = {
  solved: ["good", "Solved"],
  unsolvable: ["bad", "No solution"],
  undecided: ["open", "Not proved"],
} as const;

/** A search that has handed in its best starts again, and runs this many times as long before the next. */
const GROWTH = 4;
const FIRST_HAND_IN_MS = 500;

export class AnswerPanel {
  /** Holds the answer on show, which is always one for the puzzle in hand. */
  holder: Holder | undefined;
  readonly #store: Store;
  readonly #searcher: Searcher;
  readonly #boards: BoardList;
  readonly #stepper: Stepper;
  readonly #verdict = byId("verdict", "p");
  readonly #caption = byId("answer-caption", "p");
  readonly #explanation = byId("explanation", "div");
  readonly #text = byId("answer-text", "pre");
  readonly #textFold = byId("answer-fold", "details");
  readonly #persist = onClick("persist", () => this.#search(this.#wanted, Infinity));
  readonly #move = onClick("show-move", () => this.#showMove());
  /** The solution that was last asked for, and the number of that request. */
  #wanted = 0;
  #request = 0;
  /** What the answer on show costs, in a search for the best. */
  #cost = Infinity;
  /** Which answer is on show, if it is proved. */
  #proved: { index: number; status: Shown["status"] } | undefined;

  constructor(store: Store, engine: WebAssembly.Module, camera: Camera) {
    this.#store = store;
    this.#searcher = new Searcher(engine, gauge("search"));
    this.#stepper = new Stepper(store, this.#searcher, (index) => this.#solve(index));
    this.#boards = new BoardList(byId("answer-boards", "div"), camera, (view) => {
      view.surface.role = "img";
      followPointers(view);
    });
    let shown = { game: "", played: "" };
    store.onChange(() => {
      const { entry, showsAnswer, state } = store;
      // Moves leave the solution as it is.
      const played = state.playing ? JSON.stringify([entry.key, state.rules, showsAnswer]) : "";
      if (played && played === shown.played) return;
      this.#request++;
      this.#searcher.cancel();
      this.#hold(undefined);
      this.#stepper.reset();
      if (showsAnswer) this.#solve(0);
      if (state.game !== shown.game && this.holder && !prefersReducedMotion()) this.#showMove();
      shown = { game: state.game, played };
    });
  }

  #solve(index: number): void {
    const { entry, state } = this.#store;
    this.#request++;
    this.#searcher.cancel();
    const ending = this.#searcher.quick(() => entry.job("nth", index), state);
    if (!ending.timedOut || ending.result) this.#end(ending, this.#searcher.local, index);
    if (ending.timedOut) void this.#search(index, TIME_LIMIT_MS);
  }

  async #search(
    index: number,
    ms: number,
    afterMs = FIRST_HAND_IN_MS,
    since = performance.now(),
  ): Promise<void> {
    const [{ entry, state }, request] = [this.#store, ++this.#request];
    this.#wanted = index;
    if (!this.holder) this.#showNothing("");
    this.#persist.hidden = true;
    showVerdict(this.#verdict, "open", "Searching");
    // Near the time limit, starting again would cost more than it could save.
    const handIn = { afterMs: 2 * afterMs < ms ? afterMs : Infinity, held: this.#cost };
    const job = () => ({ ...entry.job("nth", index), ...(state.aim === "best" && { handIn }) });
    const began = performance.now();
    const ending = await this.#searcher.long("Searching", job, ms, since);
    if (request !== this.#request) return;
    // Each search starts afresh, and may end before it has caught up with the last.
    const isBetter = ending?.result && (ending.result.cost?.best ?? Infinity) <= this.#cost;
    if (isBetter || ending?.timedOut === false) this.#end(ending, ending.holder, index);
    if (ending?.holder !== this.holder) this.#searcher.release(ending?.holder);
    if (ending?.timedOut === false) return;
    if (ending?.handedIn)
      return this.#search(index, ms, GROWTH * (performance.now() - began), since);
    // A proved answer stands, though some of its details may be missing.
    if (this.#proved?.index === index) this.#showStatus(this.#proved.status);
    else showVerdict(this.#verdict, "open", ending ? "Out of time" : "Cancelled");
    if (!this.holder) this.#showNothing("The search did not finish, so nothing is proved.");
    this.#persist.hidden = false;
  }

  #end({ result, error }: Ending<"nth">, holder: Holder | undefined, index: number): void {
    this.#persist.hidden = true;
    if (result === null) {
      this.#stepper.end();
      showVerdict(this.#verdict, "good", "Solved");
    } else if (result && holder) {
      this.#hold(holder);
      this.#show(holder, result, index);
    } else {
      this.#hold(undefined);
      this.#showNothing(sentence(error ?? ""));
      showVerdict(this.#verdict, "bad", "Refused");
    }
  }

  #hold(holder: Holder | undefined): void {
    stopMove();
    if (holder !== this.holder) this.#searcher.release(this.holder);
    this.holder = holder;
    this.#cost = Infinity;
    this.#proved = undefined;
    this.#boards.wipe();
  }

  #show(holder: Holder, { status, outline, explanation, text, cost }: Shown, index: number): void {
    this.#showStatus(status);
    this.#cost = cost?.best ?? Infinity;
    if (status !== "undecided") this.#proved = { index, status };
    if (status === "solved") this.#stepper.arrive(index);
    write(this.#caption, outline.caption ?? "");
    this.#explanation.replaceChildren(...paragraphs(explanation));
    write(this.#text, text ?? "");
    this.#textFold.hidden = text === null;
    this.#move.hidden = !outline.boards.some((board) => board.moves);
    this.#boards.show(holder, outline, (view) => {
      view.surface.ariaLabel = outline.boards[view.index]?.heading ?? "The answer";
    });
  }

  #showStatus(status: Shown["status"]): void {
    const [tone, words] = VERDICTS[status];
    showVerdict(this.#verdict, tone, words);
  }

  #showNothing(reason: string): void {
    write(this.#caption, reason);
    this.#explanation.replaceChildren();
    this.#textFold.hidden = this.#move.hidden = true;
    for (const view of this.#boards.views) view.surface.ariaLabel = "No answer";
  }

  #showMove(): void {
    const [view] = this.#boards.views;
    if (view && !this.#move.hidden) showMove(view);
  }
}
