// The clocks of the visitor's online games, at the top of the home page. It opens no socket, since
// that would count as coming back to a game whose clock is waiting.

import { ApiError, request } from "./api.js";
import { formatClock } from "./clock.js";
import { setText, sleep } from "./dom.js";
import { t } from "./messages.js";
import { myId } from "./player.js";

const POLL_MS = 2000;

/** @param {import("./api.js").Game} game */
function stateText({ turn, players, result }) {
  const isMe = (/** @type {import("./api.js").Colour} */ colour) => players[colour]?.id === myId();
  if (turn) return t(isMe(turn) ? "home-your-turn" : "home-their-turn");
  if (result?.winner && isMe(result.winner)) return t("status-you-win");
  return t(result?.reason === "timeout" ? "status-you-timed-out" : "home-game-over");
}

/** @param {Element} link */
async function follow(link) {
  const [state, time] = link.querySelectorAll("span");
  /** @type {import("./api.js").Game} */
  let game = JSON.parse(link.getAttribute("data-game") ?? "");
  let [readAt, isKnown] = [Date.now(), true];

  function show() {
    const { remaining_ms: remaining, move_seconds: allowance } = game;
    setText(state, stateText(game));
    const seconds = Math.ceil(Math.max(0, (remaining ?? 0) + readAt - Date.now()) / 1000);
    const left = isKnown ? formatClock(seconds, allowance ?? 0) : "?";
    setText(time, remaining === null ? "" : left);
  }

  const timer = setInterval(show, 200);
  show();
  while (game.turn && link.isConnected) {
    await sleep(POLL_MS);
    try {
      game = await request("GET", `/api/games/${game.id}`);
      [readAt, isKnown] = [Date.now(), true];
    } catch (error) {
      isKnown = !(error instanceof ApiError && error.suggestsOutage);
    }
  }
  clearInterval(timer);
  show();
}

for (const link of document.querySelectorAll(".timed [data-game]")) follow(link);
