/** The library's plain explanations as blocks of a page. */

import { create } from "../dom.ts";

/** A run of indented lines, a run of a grid's rows, or any one line. */
const BLOCK = /^(?<list>(?: .*\n?)+)|^(?<rows>(?:[#._]+$\n?)+)|^.+/gm;

export function paragraphs(explanation: string): HTMLElement[] {
  return [...explanation.matchAll(BLOCK)].map(({ 0: text, groups }) => {
    if (groups?.list) {
      const items = text.trim().split(/\n\s*/);
      return create("ul", {}, ...items.map((item) => create("li", {}, item)));
    }
    if (!groups?.rows) return create("p", {}, text);
    // The picture shows the same, and a large grid is slow to lay out.
    const rows = create("pre", { tabIndex: 0 }, text);
    return create("details", {}, create("summary", {}, "The marked cells as text"), rows);
  });
}
