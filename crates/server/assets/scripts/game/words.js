// What the page says about a game.

import { opposite } from "../board.js";
import { colourName, isolate, sentences, t } from "../messages.js";

/** @typedef {import("./match.js").Match} Match @typedef {import("../api.js").Colour} Colour */

/** The API's name for a player who has deleted themselves. Nobody else can take it. */
const DELETED = "Deleted player";

/** @param {number} change */
export const signed = (change) => (change < 0 ? `−${-change}` : `+${change}`);

/** What a side is called. @param {Match} match @param {Colour} colour */
export function seatName(match, colour) {
  const player = match.game.players[colour];
  if (!player) return t("seat-free");
  if (match.isSameDevice) return colourName(colour);
  if (player.kind === "ai") return t("player-ai", { level: player.id.replace("ai-", "") });
  return player.name === DELETED ? t("player-deleted") : player.name;
}

/** The same, to go in a sentence. @param {Match} match @param {Colour} colour */
export const nameOf = (match, colour) =>
  match.isSameDevice ? colourName(colour) : isolate(seatName(match, colour));

/** Whether the page should say "you" of that side. @param {Match} match @param {Colour | null} colour */
export const isYou = (match, colour) =>
  !match.isSameDevice && colour !== null && match.seat === colour;

/**
 * One message if it is about the visitor, and another if it is about someone else.
 * @param {Match} match @param {Colour} colour @param {string} yours @param {string} theirs
 * @param {import("../messages.js").Arguments} [more]
 */
const about = (match, colour, yours, theirs, more) =>
  t(isYou(match, colour) ? yours : theirs, { name: nameOf(match, colour), ...more });

/** @param {Match} match */
function resultText(match) {
  const { winner, reason } = match.game.result ?? {};
  if (!winner) return t(reason === "agreement" ? "status-agreed-draw" : "status-full-board");
  const loser = opposite(winner);
  return sentences(
    about(match, winner, "status-you-win", "status-wins"),
    reason === "resignation" && about(match, loser, "status-you-resigned", "status-resigned"),
    reason === "timeout" && about(match, loser, "status-you-timed-out", "status-timed-out"),
  );
}

/** @param {Match} match */
function ratingText({ game, seat }) {
  if (game.mode !== "ranked" || !seat) return "";
  if (!game.rating_change) return t("status-not-rated");
  return t("status-rating", { change: signed(game.rating_change[seat]) });
}

/** @param {Match} match */
function rematchText(match) {
  const asker = match.game.rematch_offer;
  if (!asker) return "";
  if (!isYou(match, asker)) return t("status-wants-rematch", { name: nameOf(match, asker) });
  const asked = opposite(asker);
  return match.present[asked] ? "" : t("status-not-here", { name: nameOf(match, asked) });
}

/** @param {Match} match @param {Colour} turn */
function turnText(match, turn) {
  const { draw_offer: offerer, clock_waits_for: absentee, players } = match.game;
  const theirs = players[turn]?.kind === "ai" ? "status-thinking" : "status-to-move";
  const whoseTurn = about(match, turn, "status-your-turn", theirs);
  if (offerer && !isYou(match, offerer)) {
    const offer = t("status-offers-draw", { name: nameOf(match, offerer) });
    return sentences(isYou(match, turn) && whoseTurn, offer);
  }
  return sentences(
    whoseTurn,
    offerer && t("status-you-offered-draw"),
    match.wasDrawDeclined && t("status-draw-declined"),
    absentee && about(match, absentee, "status-clock-waits-for-you", "status-clock-waits"),
  );
}

/** @param {Match} match */
export function statusText(match) {
  const { status, players } = match.game;
  if (match.isMoveLate) {
    return t(match.deadline === null ? "status-not-sent" : "status-not-sent-timed");
  }
  if (match.turn) return turnText(match, match.turn);
  if (status === "waiting") return t(match.seat ? "status-waiting" : "status-seat-free");
  if (status === "cancelled" && match.game.event) return t("status-stopped-in-event");
  if (status === "cancelled") {
    return t(players.red && players.yellow ? "status-called-off" : "status-invite-lapsed");
  }
  return sentences(resultText(match), rematchText(match) || ratingText(match));
}

/** The page cannot be sure whose fault a lost connection is, so it gives both cases. @param {Match} match */
export function connectionText({ connection: { trouble }, deadline }) {
  if (!trouble) return "";
  if (deadline === null) return t("connection-lost");
  return t(
    { offline: "connection-offline", down: "connection-down", stalled: "connection-stalled" }[
      trouble
    ],
  );
}

/** @param {Match} match @param {import("../board.js").Disc} disc */
export const moveText = (match, { colour, column, row }) =>
  about(match, colour, "game-you-played", "game-played", { column, row });

/** Where a replay stands. @param {Match} match @param {import("../board.js").Disc[]} shown */
export function replayText(match, shown) {
  const [number, total] = [shown.length, match.game.moves.length];
  if (number === 0) return t("replay-empty");
  return sentences(t("replay-move", { number, total }), moveText(match, shown[number - 1]));
}
