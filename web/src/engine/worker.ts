/** A worker's whole program: a desk that answers each call in turn. */

import init from "../../generated/engine.js";
import { Desk } from "./desk.ts";
import type { Job, Progress, View } from "./types.ts";

export type Call =
  | { method: "run"; job: Job; ms: number }
  | { method: "scene"; view: View }
  | { method: "svg" | "text" };

export type Reply = { progress: Progress } | { value: unknown } | { crash: string };

const reply = (message: Reply) => postMessage(message);

function answer(desk: Desk, call: Call): unknown {
  switch (call.method) {
    case "run":
      return desk.run(call.job, call.ms, (progress) => reply({ progress }));
    case "scene":
      return desk.scene(call.view);
    default:
      return desk[call.method]();
  }
}

// The first message is the compiled module.
self.onmessage = ({ data }: MessageEvent<WebAssembly.Module>) => {
  const desk = init({ module_or_path: data }).then(() => new Desk());
  self.onmessage = async ({ data: call }: MessageEvent<Call>) => {
    try {
      reply({ value: answer(await desk, call) });
    } catch (error) {
      reply({ crash: String(error) });
    }
  };
};
