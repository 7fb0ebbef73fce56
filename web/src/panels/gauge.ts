/** The sign of a search: what it is doing, how far it has come, and a way to cancel it. */

import { byId, write } from "../dom.ts";
import type { Gauge } from "../engine/searcher.ts";

const row = byId("search", "div");
const words = byId("search-words", "span");
const bar = byId("search-bar", "progress");

let search = { doing: "", since: 0 };

export const gauge: Gauge = {
  start(doing) {
    search = { doing, since: performance.now() };
    row.hidden = false;
    bar.removeAttribute("value");
    write(words, `${doing}…`);
  },

  update({ done, best, bound }) {
    if (done !== undefined) bar.value = done;
    const figures = [
      `${Math.floor((performance.now() - search.since) / 1000)} s`,
      best !== undefined && `best ${best.toLocaleString("en")}`,
      bound !== undefined && `at least ${bound.toLocaleString("en")}`,
    ];
    write(words, `${search.doing}… ${figures.filter(Boolean).join(" · ")}`);
  },

  stop() {
    row.hidden = true;
  },
};
