/** Starts the engine and joins the page's parts. */

import { Camera } from "./board/camera.ts";
import { byId, onClick } from "./dom.ts";
import { loadEngine } from "./engine/load.ts";
import { Searcher } from "./engine/searcher.ts";
import { acceptFiles } from "./files/open.ts";
import { offerSaving } from "./files/save.ts";
import { offerLinks } from "./files/share.ts";
import { offerWorksheets } from "./files/worksheet.ts";
import { complain } from "./notice.ts";
import { AnswerPanel } from "./panels/answer.ts";
import { gauge } from "./panels/gauge.ts";
import { navigation } from "./panels/navigation.ts";
import { playPanel } from "./panels/play.ts";
import { puzzlePanel } from "./panels/puzzle.ts";
import { settingsPanel } from "./panels/settings.ts";
import { Session } from "./session.ts";

async function start(): Promise<void> {
  const searcher = new Searcher(await loadEngine(byId("engine", "script").text), gauge);
  const session = new Session(searcher);
  const camera = new Camera();
  onClick("cancel", () => searcher.cancel());

  // Each hears of a change in this order, and the first sets the layout that the others draw in.
  navigation(session);
  settingsPanel(session);
  playPanel(session, puzzlePanel(session, camera));
  offerSaving(session, new AnswerPanel(session, camera));
  acceptFiles(session);
  offerWorksheets(session);
  offerLinks(session);
}

addEventListener("error", ({ error }) => error && complain(error, "Something went wrong"));
addEventListener("unhandledrejection", ({ reason }) => complain(reason, "Something went wrong"));
start().catch((error) => complain(error, "Twotone cannot start in this browser"));
