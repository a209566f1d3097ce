// Tells a screen reader what happens in a game, and plays the sounds that go with it.

import { sharedMoves } from "../board.js";
import { find, sleep } from "../dom.js";
import { sentences, t } from "../messages.js";
import { playSound } from "../sound.js";
import { moveText, nameOf, statusText } from "./words.js";

/** @typedef {import("./match.js").Match} Match */

/** A screen reader skips what is put in a live region while the page is still loading. */
const isListening = sleep(700);
/** On arriving, the last move of each side is read out. */
const OPENING_MOVES = 2;
const KEPT = 5;

/** @param {string} text */
export async function announce(text) {
  await isListening;
  const announcer = find("#announcer");
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.children.length > KEPT) announcer.firstChild?.remove();
}

/** @param {Match} match @param {import("../board.js").FourBoard} board */
export function announceChanges(match, board) {
  const oldMoves = () =>
    match.moves.slice(0, Math.max(match.game.start.length, match.moves.length - OPENING_MOVES));
  let seen = { game: match.game, moves: oldMoves(), status: "" };

  function tell() {
    const [{ game, moves }, status] = [match, statusText(match)];
    const isRematch = game.id !== seen.game.id;
    const hasStarted = game.status === "playing" && seen.game.status === "waiting";
    const before = isRematch ? oldMoves() : seen.moves;
    const kept = sharedMoves(before, moves);
    // Without undo, only a move that never reached the server can leave the board.
    const removal = t(game.allows_undo ? "game-taken-back" : "game-move-not-played");
    const played = board.discs(moves).slice(kept);
    const news = sentences(
      isRematch && t(game.event ? "game-next-opened" : "game-rematch-opened"),
      hasStarted &&
        t("game-started", { red: nameOf(match, "red"), yellow: nameOf(match, "yellow") }),
      kept < before.length && removal,
      ...played.map((disc) => moveText(match, disc)),
    );
    if (news || status !== seen.status) announce(sentences(news, status));
    const sound = isRematch || hasStarted ? "start" : soundOfChange(match, seen.game);
    if (sound) playSound(sound);
    seen = { game, moves, status };
  }

  const lineLength = document.querySelector("#terms strong")?.textContent;
  if (lineLength) announce(lineLength);
  match.addEventListener("change", tell);
  tell();
}

/** @param {Match} match @param {import("../api.js").Game} before */
function soundOfChange({ game, seat, isSameDevice }, before) {
  if (game.result && !before.result) {
    const { winner } = game.result;
    const hasLost = seat !== null && !isSameDevice && winner !== seat;
    return winner ? (hasLost ? "loss" : "win") : "draw";
  }
  const isOffer =
    (game.draw_offer && !before.draw_offer) || (game.rematch_offer && !before.rematch_offer);
  return isOffer ? "notice" : null;
}
