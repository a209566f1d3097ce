// The waiting screen of a random or ranked match.

import { ApiError, request, requestAsPlayer } from "./api.js";
import { find, preferences, setText, sleep, toast } from "./dom.js";
import { playSound } from "./sound.js";

/** The server answers within 25 s. */
const CALL_LIMIT_MS = 35_000;
/** Lets the sound of a pairing be heard before the page changes. */
const FANFARE_MS = 450;

const dialog = find("#waiting", HTMLDialogElement);
const peopleOnly = find("#people-only input", HTMLInputElement);
let call = new AbortController();
let isPaired = false;
/** The last cancellation, which must reach the server before the next call does. */
let leaving = Promise.resolve();

/** @param {import("./api.js").Game} game */
async function goTo(game) {
  isPaired = true;
  setText(find("#waiting-title"), "Opponent found!");
  document.title = "● Opponent found · Fourline";
  playSound("start");
  await sleep(FANFARE_MS);
  location.assign(`/game/${game.id}`);
}

/** @param {boolean} ranked */
function explain(ranked) {
  let note = "If nobody turns up within 10 seconds, an AI will stand in.";
  if (peopleOnly.checked) note = "You will wait until a person turns up.";
  if (ranked) note = "You are paired by rating. The range widens as you wait.";
  setText(find("#waiting-note"), note);
}

/** @param {boolean} ranked */
export async function findOpponent(ranked) {
  await leaving;
  if (dialog.open || isPaired) return;
  setText(find("#waiting-title"), ranked ? "Finding a ranked opponent…" : "Finding an opponent…");
  find("#people-only").hidden = ranked;
  dialog.showModal();
  while (dialog.open) {
    explain(ranked);
    const thisCall = new AbortController();
    call = thisCall;
    const limit = setTimeout(() => thisCall.abort(), CALL_LIMIT_MS);
    try {
      const wish = { ranked, people_only: peopleOnly.checked };
      const game = await requestAsPlayer("POST", "/api/queue", wish, thisCall.signal);
      if (game) return goTo(game);
    } catch (error) {
      if (thisCall.signal.aborted) continue;
      if (error instanceof ApiError && error.isTemporary) {
        setText(find("#waiting-note"), "Reconnecting…");
        await sleep(1000);
      } else {
        dialog.close();
        toast(error);
      }
    } finally {
      clearTimeout(limit);
    }
  }
}

peopleOnly.checked = preferences.get("people_only") === "true";
peopleOnly.addEventListener("change", () => {
  preferences.set("people_only", `${peopleOnly.checked}`);
  call.abort();
});
find("#stop-waiting").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => {
  call.abort();
  if (isPaired) return;
  // A pairing that crossed with the cancellation has somebody waiting in it.
  leaving = request("DELETE", "/api/queue").then(
    (game) => game && goTo(game),
    () => {},
  );
});
