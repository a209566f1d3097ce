// Run: one game, on the board as it is played.

import { t } from "../messages.js";
import { checkNotStopped } from "./calls.js";
import { PracticeGame } from "./practice.js";
import * as viewer from "./viewer.js";

/** @param {import("./stage.js").Stage} stage @param {AbortSignal} signal */
export async function run(stage, signal) {
  const { board, timeMs, colour, own, opponent } = stage.choices;
  const game = new PracticeGame({ board, timeMs, colour, own, opponent });
  viewer.watch(game);
  await game.loadBots(signal);
  viewer.say(t("workshop-playing"));
  if (!game.isOver) await game.goOnFrom("", signal);
  while (!game.isOver) {
    viewer.say(t(game.awaitsBot ? "workshop-playing" : "workshop-your-turn"));
    viewer.update();
    if (game.awaitsBot) {
      await game.playForBot(signal);
    } else {
      const column = await viewer.askPerson(signal);
      checkNotStopped(signal);
      await game.playForPerson(column, signal);
    }
  }
  viewer.update();
  stage.markError(game);
  await game.findMistake(signal);
  viewer.update();
}
