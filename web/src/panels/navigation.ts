/** The choice of game, and of drawing or playing. */

import { byId, create, onClick, write } from "../dom.ts";
import type { Session } from "../session.ts";

export function navigation(session: Session): void {
  const tabs = session.games.map(({ name, title }) => {
    const tab = create("button", { type: "button" }, title);
    tab.addEventListener("click", () => session.visit({ game: name }));
    return { name, tab };
  });
  byId("games", "nav").append(...tabs.map(({ tab }) => tab));
  const draw = onClick("mode-draw", () => session.visit({ playing: false }));
  const play = onClick("mode-play", () => session.visit({ playing: true }));

  session.onChange(() => {
    const { game, state } = session;
    for (const { name, tab } of tabs) tab.ariaCurrent = name === game.name ? "page" : null;
    draw.ariaPressed = String(!state.playing);
    play.ariaPressed = String(state.playing);
    document.body.dataset.mode = state.playing ? "play" : "draw";
    document.title = `${game.title} · Twotone`;
    write(byId("title", "h1"), game.title);
    write(byId("rules", "p"), game.rules);
    write(byId("result-heading", "h2"), state.playing ? "Your game" : "Answer");
  });
}
