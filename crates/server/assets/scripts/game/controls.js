// The buttons under the board.

import { colourAt } from "../board.js";
import { find, setText } from "../dom.js";
import { opposite } from "./match.js";

/** @typedef {import("./match.js").Match} Match */

/** A button that has just appeared ignores taps, which were meant for whatever was there before. */
const SETTLING_MS = 600;
const CONFIRM_MS = 4000;

/**
 * For each control: whether it shows, and whether it can be used.
 * @param {Match} match
 * @returns {Record<string, [boolean, boolean?]>}
 */
function availability({ game, seat, isOnline, moves }) {
  const plays = seat !== null && game.status === "playing";
  const played = seat !== null && game.status === "finished";
  const isOffered = plays && game.draw_offer === opposite(seat);
  const isAiFirst = game.mode === "ai" && seat !== colourAt(game.start.length);
  const ownMoves = moves.length - game.start.length - (isAiFirst ? 1 : 0);
  return {
    accept_draw: [isOffered],
    decline_draw: [isOffered],
    rematch: [played && game.allows_rematch && !game.rematch, game.rematch_offer !== seat],
    "next-game": [game.rematch !== null],
    review: [game.status === "finished" && moves !== ""],
    undo: [(plays || played) && game.allows_undo, ownMoves > 0],
    offer_draw: [plays && isOnline, plays && game.draw_offers_left[seat] > 0 && !game.draw_offer],
    resign: [plays],
    cancel: [seat !== null && game.status === "waiting"],
    "new-game": [game.status === "finished" || game.status === "cancelled" || (plays && !isOnline)],
  };
}

/** @param {Match} match */
export function showControls(match) {
  /** @type {Map<string, number>} */
  const shownAt = new Map();
  let isConfirming = false;
  let isActing = false;

  function show() {
    const now = performance.now();
    for (const [id, [isShown, isUsable = true]] of Object.entries(availability(match))) {
      const control = find(`#${id}`);
      if (isShown && control.hidden && shownAt.has(id)) {
        shownAt.set(id, now);
        setTimeout(show, SETTLING_MS + 20);
      }
      if (!shownAt.has(id)) shownAt.set(id, -SETTLING_MS);
      const isSettling = now - (shownAt.get(id) ?? 0) < SETTLING_MS;
      if (!isShown && control === document.activeElement) find("#stage four-board").focus();
      control.hidden = !isShown;
      control.ariaDisabled = `${!isUsable || isSettling}`;
      control.classList.toggle("settling", isUsable && isSettling);
    }

    const { rematch, rematch_offer: asker } = match.game;
    const rematchText = asker === match.seat ? "Rematch asked…" : "Accept rematch";
    setText(find("#rematch"), asker ? rematchText : "Rematch");
    setText(find("#resign"), isConfirming ? "Really resign?" : "Resign");
    find("#resign").classList.toggle("danger", isConfirming);
    find("#next-game").setAttribute("href", `/game/${rematch}`);
  }

  /** @param {boolean} isAsking */
  function askToConfirm(isAsking) {
    isConfirming = isAsking;
    if (isAsking) {
      shownAt.set("resign", performance.now() - SETTLING_MS / 2);
      setTimeout(show, SETTLING_MS / 2 + 20);
      setTimeout(() => askToConfirm(false), CONFIRM_MS);
    }
    show();
  }

  for (const id of Object.keys(availability(match))) {
    const control = find(`#${id}`);
    control.addEventListener("click", async (event) => {
      if (control.ariaDisabled === "true") return event.preventDefault();
      if (control instanceof HTMLAnchorElement || isActing) return;
      if (id === "resign") askToConfirm(!isConfirming);
      if (id === "resign" && isConfirming) return;
      isActing = true;
      await match.act(id === "cancel" ? "resign" : id);
      isActing = false;
    });
  }

  match.addEventListener("change", show);
  show();
}
