/** Unpacks the WebAssembly that the page carries. */

import init from "../../generated/engine.js";

export async function loadEngine(base64: string): Promise<WebAssembly.Module> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  await init({ module_or_path: module });
  return module;
}
