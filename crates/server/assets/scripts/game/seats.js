import { capital } from "../board.js";
import { find, setText } from "../dom.js";
import { isYou, nameOf, signed } from "./words.js";

/** @typedef {import("./match.js").Match} Match @typedef {import("../api.js").Colour} Colour */

/** A player who is only reloading the page is not away. */
const AWAY_AFTER_MS = 1500;

/** @param {Match} match @param {Colour} colour @param {boolean} isAway */
function details(match, colour, isAway) {
  const { players, result, rating_change: change } = match.game;
  const player = players[colour];
  const labels = [
    isYou(match, colour) && "You",
    player?.kind === "ai" && "AI",
    player?.kind === "bot" && "Bot",
    player?.rating && `${player.rating}${change ? ` (${signed(change[colour])})` : ""}`,
    result?.winner === colour && !change && "Winner",
    isAway && (result ? "Left" : "Away"),
  ];
  return labels.filter(Boolean).join(" · ");
}

/**
 * Keeps one side's name, labels and turn marker up to date.
 * @param {Match} match @param {Colour} colour @param {(text: string) => void} announce
 */
export function showSeat(match, colour, announce) {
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
    wasSeen ||= game.rematch_offer === colour;
    const isAway = wasSeen && !isPresent && performance.now() - lastSeenAt > AWAY_AFTER_MS;
    if (isAway !== wasAway) announce(`${nameOf(match, colour)} is ${isAway ? "away" : "back"}.`);
    wasAway = isAway;

    const name = game.mode === "local" ? capital(colour) : game.players[colour]?.name;
    setText(find(`${seat} .name`), name ?? "Free seat");
    const player = game.players[colour];
    // Following a link in mid-game would leave the clock running.
    if (player?.rating && (game.result || !match.seat)) {
      find(`${seat} .name`).setAttribute("href", `/player/${player.id}`);
    }
    setText(find(`${seat} .detail`), details(match, colour, isAway));
    find(seat).classList.toggle("to-move", match.turn === colour);
    find(seat).classList.toggle("absent", isAway || !name);
  }

  match.addEventListener("change", show);
  show();
}
