// The waiting screen of a random or ranked match.

import { reloadWithNotice } from "./address.js";
import { ApiError, request } from "./api.js";
import { modalDialog } from "./dialog.js";
import { find, preferences, setText, sleep, toast } from "./dom.js";
import { enterGame } from "./enter-game.js";
import { t } from "./messages.js";
import { myId, requestAsPlayer } from "./player.js";
import { playSound } from "./sound.js";

/** The server answers within 25 s. */
const CALL_LIMIT_MS = 35_000;

const dialog = modalDialog("#waiting", leaveQueue);
const peopleOnly = find("#people-only input", HTMLInputElement);
let call = new AbortController();
let isPaired = false;
/** The last cancellation, which must reach the server before the next call does. */
let leaving = Promise.resolve();

/** @param {import("./api.js").Game} game */
async function goTo(game) {
  isPaired = true;
  document.querySelector("#waiting-title")?.replaceChildren(t("queue-found"));
  playSound("start");
  await enterGame(game.id);
}

/** @param {boolean} ranked */
function explain(ranked) {
  const unranked = peopleOnly.checked ? "queue-people" : "queue-stand-in";
  setText(find("#waiting-note"), t(ranked ? "queue-ranked" : unranked));
}

/** @param {boolean} ranked */
export async function findOpponent(ranked) {
  await leaving;
  if (dialog.isOpen() || isPaired) return;
  setText(find("#waiting-title"), t(ranked ? "queue-finding-ranked" : "queue-finding"));
  find("#people-only").hidden = ranked;
  dialog.open();
  while (dialog.isOpen()) {
    explain(ranked);
    call = new AbortController();
    const { signal } = call;
    try {
      const wish = { ranked, people_only: peopleOnly.checked };
      const game = await requestAsPlayer("POST", "/api/queue", wish, {
        signal,
        timeout: CALL_LIMIT_MS,
        isQuiet: true,
      });
      if (game) return goTo(game);
    } catch (error) {
      if (signal.aborted) continue;
      // The other queue has made a game, which the home page will have at its top.
      if (error instanceof ApiError && error.code === "other_queue")
        return reloadWithNotice(error.message);
      if (error instanceof ApiError && error.isTemporary) {
        setText(find("#waiting-note"), t("connection-lost"));
        await sleep(1000);
      } else {
        dialog.close();
        toast(error);
      }
    }
  }
}

peopleOnly.checked = preferences.get("people_only") === "true";
peopleOnly.addEventListener("change", () => {
  preferences.set("people_only", `${peopleOnly.checked}`);
  call.abort();
});
find("#stop-waiting").addEventListener("click", dialog.close);

function leaveQueue() {
  call.abort();
  if (isPaired || !myId()) return;
  // A pairing that crossed with the cancellation has somebody waiting in it.
  leaving = request("DELETE", "/api/queue").then(
    (game) => game && goTo(game),
    () => {},
  );
}
