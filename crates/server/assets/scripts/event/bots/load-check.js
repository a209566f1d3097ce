import { PracticeGame } from "../../workshop/practice.js";
import { Runner } from "../../workshop/runner.js";

/**
 * Loads code in a sandbox, as a game of the event would.
 * @param {import("../../live-event.js").SiteEvent} event @param {string} code
 * @returns {Promise<import("../../workshop/runner.js").Fault | undefined>} why it did not load
 * @throws if Python cannot start in this browser
 */
export async function loadFault(event, code) {
  const runner = new Runner();
  const game = new PracticeGame({
    board: event.board,
    timeMs: event.bot_time_ms,
    colour: "red",
    own: { name: "", bot: { runner, program: { id: "check", code } } },
    opponent: { name: "" },
  });
  try {
    await game.loadBots(new AbortController().signal);
    return game.forfeit?.fault;
  } finally {
    runner.close();
  }
}
