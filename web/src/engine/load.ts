/** Unpacks the WebAssembly that the page carries. */

import init from "../../generated/engine.js";

/**
 * A number of bytes, a space, and two digits for each 13 bits, the lowest first. The digits are the
 * 91 characters from `#` to `~` other than `<`.
 */
function fromBase91(text: string): Uint8Array<ArrayBuffer> {
  const digit = (at: number) => text.charCodeAt(at) - (text.charCodeAt(at) < 60 ? 35 : 36);
  const bytes = new Uint8Array(Number.parseInt(text, 10));
  let [at, bits, held] = [text.indexOf(" ") + 1, 0, 0];
  for (let index = 0; index < bytes.length; index++) {
    if (held < 8) {
      bits |= (digit(at++) + 91 * digit(at++)) << held;
      held += 13;
    }
    bytes[index] = bits;
    bits >>= 8;
    held -= 8;
  }
  return bytes;
}

export async function loadEngine(packed: string): Promise<WebAssembly.Module> {
  const stream = new Blob([fromBase91(packed)])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  await init({ module_or_path: module });
  return module;
}
