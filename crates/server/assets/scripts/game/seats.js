import { find, setText } from "../dom.js";
import { t } from "../messages.js";
import { announce } from "./announcements.js";
import { isYou, nameOf, seatName, signed } from "./words.js";

/** @typedef {import("./match.js").Match} Match @typedef {import("../api.js").Colour} Colour */

/** A player who is only reloading the page is not away. */
const AWAY_AFTER_MS = 1500;

/** @param {Match} match @param {Colour} colour @param {boolean} isAway */
function details(match, colour, isAway) {
  const { players, result, rating_change: change } = match.game;
  const player = players[colour];
  const labels = [
    isYou(match, colour) && t("seat-you"),
    player?.kind === "ai" && t("seat-ai"),
    player?.kind === "bot" && t("player-bot"),
    player?.rating && `${player.rating}${change ? ` (${signed(change[colour])})` : ""}`,
    result?.winner === colour && !change && t("seat-winner"),
    isAway && t(result ? "seat-left" : "seat-away"),
  ];
  return labels.filter(Boolean).join(" · ");
}

/**
 * Keeps one side's name, labels and turn marker up to date.
 * @param {Match} match @param {Colour} colour
 */
export function showSeat(match, colour) {
  const seat = `#seat-${colour}`;
  /** Only someone who was seen can have left a finished game. */
  let wasSeen = match.game.status !== "finished";
  let lastSeenAt = performance.now();
  let wasPresent = true;
  let wasAway = false;

  function show() {
    const { game, present } = match;
    const isPresent = present[colour] || match.seat === colour || !game.players[colour];
    if (wasPresent) lastSeenAt = performance.now();
    if (wasPresent && !isPresent) setTimeout(show, AWAY_AFTER_MS + 50);
    wasPresent = isPresent;
    wasSeen ||= game.rematch_offer !== null || game.status !== "finished";
    const isAway = wasSeen && !isPresent && performance.now() - lastSeenAt > AWAY_AFTER_MS;
    if (isAway !== wasAway && (game.allows_rematch || !game.result)) {
      announce(t(isAway ? "seat-is-away" : "seat-is-back", { name: nameOf(match, colour) }));
    }
    wasAway = isAway;

    const [name, player] = [find(`${seat} .name`), game.players[colour]];
    setText(name, seatName(match, colour));
    // Following a link in mid-game would leave the clock running.
    if (player?.rating && (game.result || !match.seat)) {
      name.setAttribute("href", `/player/${player.id}`);
    } else {
      name.removeAttribute("href");
    }
    setText(find(`${seat} .detail`), details(match, colour, isAway));
    find(seat).classList.toggle("to-move", match.turn === colour);
    find(seat).classList.toggle("absent", isAway || !player);
  }

  match.addEventListener("change", show);
  show();
}
