// The buttons under the board. Each has a place of its own, so a tap can never land on another.

import { colourAt, opposite } from "../board.js";
import { find, setText, toast } from "../dom.js";
import { t } from "../messages.js";
import { announce } from "./announcements.js";

/** @typedef {import("./match.js").Match} Match */

/** A control that has just appeared ignores taps, which cannot have been meant for it. */
export const SETTLING_MS = 600;
const CONFIRM_MS = 4000;

/**
 * For each control: whether it shows, and whether it can be used.
 * @param {Match} match
 * @returns {Record<string, [boolean, boolean?]>}
 */
function availability({ game, seat, isOnline, isSameDevice, moves }) {
  const isOver = game.status === "finished" || game.status === "cancelled";
  const sits = seat !== null && game.status !== "waiting";
  const plays = seat !== null && game.status === "playing";
  const played = seat !== null && game.status === "finished";
  const isOffered = plays && game.draw_offer === opposite(seat);
  const isAiFirst = !isSameDevice && seat !== colourAt(game.start.length);
  const ownMoves = moves.length - game.start.length - (isAiFirst ? 1 : 0);
  const isLeftWaiting = plays && game.clock_waits_for === opposite(seat) && !game.event;
  return {
    accept_draw: [isOffered],
    decline_draw: [isOffered],
    rematch: [
      (played && game.allows_rematch) || game.rematch !== null,
      !seat || game.rematch_offer !== seat,
    ],
    "to-event": [Boolean(game.event) && (isOver || !seat)],
    review: [game.status === "finished" && moves !== ""],
    undo: [sits, (plays || played) && (ownMoves > 0 || game.result?.reason === "resignation")],
    offer_draw: [sits, plays && game.draw_offers_left[seat] > 0 && !game.draw_offer],
    resign: [sits, plays],
    cancel: [(seat !== null && game.status === "waiting") || isLeftWaiting],
    "new-game": [(sits || isOver) && !game.event, isOver || !isOnline],
  };
}

/** @param {Match} match */
function rematchLabel({ game, seat }) {
  if (game.rematch) return t("game-next");
  if (!game.rematch_offer) return t("game-rematch");
  return t(game.rematch_offer === seat ? "game-rematch-asked" : "game-accept-rematch");
}

/** @param {Match} match @param {() => void} openRematch */
export function showControls(match, openRematch) {
  // The page has only the controls that its kind of game needs.
  const controls = Object.keys(availability(match)).flatMap(
    (id) => document.getElementById(id) ?? [],
  );
  /** When each control that shows begins to take taps. @type {Map<string, number>} */
  const readyAt = new Map();
  let [isFirstShow, isConfirming, confirmTimer] = [true, false, 0];
  /** When the action that is on its way was sent. @type {number | null} */
  let sentAt = null;

  /** @param {string} id @param {number} ms */
  function settle(id, ms) {
    readyAt.set(id, performance.now() + ms);
    setTimeout(show, ms + 20);
  }

  function show() {
    const [states, { game }] = [availability(match), match];
    for (const control of controls) {
      const [isShown, isUsable = true] = states[control.id];
      if (!isShown) readyAt.delete(control.id);
      else if (!readyAt.has(control.id)) settle(control.id, isFirstShow ? 0 : SETTLING_MS);
      const isSettling = performance.now() < (readyAt.get(control.id) ?? 0);
      if (!isShown && control === document.activeElement) find("#stage four-board").focus();
      // These share their row only with words, which may use their room.
      if (control.matches(".news *")) control.hidden = !isShown;
      control.classList.toggle("vacant", !isShown);
      control.classList.toggle("settling", isUsable && isSettling);
      control.setAttribute("aria-disabled", `${!isShown || !isUsable || isSettling}`);
    }
    isFirstShow = false;

    find(".news").classList.toggle("asking", states.accept_draw[0] || states.cancel[0]);
    const rematch = document.getElementById("rematch");
    if (rematch) setText(rematch, rematchLabel(match));
    setText(find("#resign"), t(isConfirming ? "game-resign-confirm" : "game-resign"));
    find("#resign").classList.toggle("danger", isConfirming);
    find("#review").setAttribute("href", `/game/${game.id}/review`);
    setText(find("#cancel"), t(game.status === "waiting" ? "game-cancel-invite" : "game-call-off"));
  }

  /** @param {boolean} isAsking */
  function askToConfirm(isAsking) {
    isConfirming = isAsking;
    clearTimeout(confirmTimer);
    if (isAsking) {
      announce(t("game-resign-again"));
      settle("resign", SETTLING_MS / 2);
      confirmTimer = setTimeout(() => askToConfirm(false), CONFIRM_MS);
    }
    show();
  }

  for (const control of controls) {
    const { id } = control;
    control.addEventListener("click", async (event) => {
      if (control.getAttribute("aria-disabled") === "true") return event.preventDefault();
      if (control instanceof HTMLAnchorElement) return;
      if (sentAt !== null) {
        // Anything sooner is a double tap, which needs no word.
        if (performance.now() - sentAt > SETTLING_MS) toast(t("game-still-sending"));
        return;
      }
      if (id === "rematch" && match.game.rematch) return openRematch();
      if (id === "resign") askToConfirm(!isConfirming);
      if (id === "resign" && isConfirming) return;
      sentAt = performance.now();
      await match.act(id);
      sentAt = null;
    });
  }

  match.addEventListener("change", show);
  // The coach's card has closed, so the controls have just appeared again.
  match.addEventListener("uncover", () => {
    readyAt.clear();
    show();
  });
  show();
}
