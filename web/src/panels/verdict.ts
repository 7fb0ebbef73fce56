/** The badge that says how things stand, in words and a sign as well as a colour. */

import { byId, write } from "../dom.ts";

export type Tone = "good" | "bad" | "open";

const badge = byId("verdict", "p");

export function showVerdict(tone: Tone, words: string): void {
  badge.className = `verdict ${tone}`;
  write(badge, words);
}
