// What the page says about a game.

import { capital } from "../board.js";
import { opposite } from "./match.js";

/** @typedef {import("./match.js").Match} Match @typedef {import("../api.js").Colour} Colour */

/** @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** A name that cannot turn the text around it, whatever its script. @param {Match} match @param {Colour} colour */
export function nameOf({ game }, colour) {
  return game.mode === "local" ? capital(colour) : `\u2068${game.players[colour]?.name}\u2069`;
}

/** Whether the page should say "you" of that side. @param {Match} match @param {Colour | null} colour */
export const isYou = (match, colour) =>
  match.game.mode !== "local" && colour !== null && match.seat === colour;

/** @param {Match} match */
export function resultText(match) {
  const { result } = match.game;
  if (!result?.winner)
    return result?.reason === "agreement" ? "Draw by agreement." : "Draw: the board is full.";
  const loser = opposite(result.winner);
  const verdict = isYou(match, result.winner)
    ? "You win!"
    : `${nameOf(match, result.winner)} wins.`;
  const who = isYou(match, loser) ? "You" : nameOf(match, loser);
  if (result.reason === "resignation") return `${verdict} ${who} resigned.`;
  if (result.reason === "timeout") return `${verdict} ${who} ran out of time.`;
  return verdict;
}

/** @param {Match} match */
function ratingText({ game, seat }) {
  if (game.mode !== "ranked" || !seat) return "";
  if (!game.rating_change) return " Not rated: you two have played 20 today.";
  return ` Rating ${signed(game.rating_change[seat])}.`;
}

/** @param {Match} match @param {Colour} turn */
function turnText(match, turn) {
  const { draw_offer, clock_waits_for, players } = match.game;
  if (draw_offer && !isYou(match, draw_offer))
    return `${isYou(match, turn) ? "Your turn. " : ""}${nameOf(match, draw_offer)} offers a draw.`;
  let text = `${nameOf(match, turn)} ${players[turn]?.kind === "ai" ? "is thinking…" : "to move."}`;
  if (isYou(match, turn)) text = "Your turn.";
  if (draw_offer) return `${text} You offered a draw.`;
  return clock_waits_for ? `${text} The clock waits for ${nameOf(match, clock_waits_for)}.` : text;
}

/** @param {Match} match */
export function statusText(match) {
  const { status, rematch_offer, players } = match.game;
  if (match.turn) return turnText(match, match.turn);
  if (status === "waiting")
    return match.seat ? "Waiting for your friend to join…" : "A seat is free.";
  if (status === "cancelled") {
    return players.red && players.yellow
      ? "This game was abandoned."
      : "This invite was cancelled or has expired.";
  }
  const isAsked = rematch_offer && !isYou(match, rematch_offer);
  const sequel = isAsked ? ` ${nameOf(match, rematch_offer)} wants a rematch.` : ratingText(match);
  return resultText(match) + sequel;
}

/** @param {Match} match @param {import("../board.js").Disc} disc */
export function moveText(match, { colour, column, row }) {
  return `${isYou(match, colour) ? "You" : nameOf(match, colour)} played column ${column}, row ${row}.`;
}
