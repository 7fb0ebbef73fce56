/** The puzzle or its answer as text, SVG or PNG. */

import { Editor } from "twotone/generated/engine.js";
import { byId, create, onClick } from "../dom.ts";
import type { Holder } from "../engine/types.ts";
import { complain } from "../notice.ts";
import type { AnswerPanel } from "../panels/answer.ts";
import type { Store } from "../state/store.ts";

/** As the command draws it, unless that is past what every browser's canvas can hold. */
const PNG_SCALE = 2;
const LONGEST_PNG_SIDE = 4096;

async function png(svg: string): Promise<Blob> {
  // As an image, an SVG can run no script and load nothing.
  const image = create("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const scale = Math.min(PNG_SCALE, LONGEST_PNG_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const drawn = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  return new Blob([new Uint8Array(Editor.png_like_svg(drawn, svg))], { type: "image/png" });
}

const FORMS: Record<string, (holder: Holder) => Promise<Blob>> = {
  txt: async (holder) => new Blob([await holder.text()], { type: "text/plain" }),
  svg: async (holder) => new Blob([await holder.svg()], { type: "image/svg+xml" }),
  png: async (holder) => png(await holder.svg()),
};

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The game's name, which opening a contest input relies on, and the letters and digits of any title. */
function fileName({ state }: Store): string {
  const words = state.title?.slice(0, 60).match(/[\p{L}\p{N}]+/gu) ?? [];
  return [state.game, ...words].join("-");
}

export function offerSaving(store: Store, answer: AnswerPanel): void {
  const dialog = byId("save-dialog", "dialog");
  const holders = { puzzle: () => store.entry, answer: () => answer.holder };
  for (const [what, holder] of Object.entries(holders)) {
    for (const [ending, make] of Object.entries(FORMS)) {
      onClick(`save-${what}-${ending}`, async () => {
        dialog.close();
        try {
          const held = holder();
          if (held) download(await make(held), `${fileName(store)}-${what}.${ending}`);
        } catch (error) {
          complain(error, "It cannot be saved");
        }
      });
    }
  }
  onClick("save", () => {
    byId("save-answer", "fieldset").hidden = !answer.holder;
    dialog.showModal();
  });
}
