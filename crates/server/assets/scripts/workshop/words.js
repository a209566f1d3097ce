// What the workshop says of a game. Columns count from 0, as they do for a bot.

import { colourAt } from "../board.js";
import { isolate, sentences, t } from "../messages.js";

/** @typedef {import("./practice.js").PracticeGame} PracticeGame @typedef {import("./practice.js").Turn} Turn */

const ANY_OF = new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" });

/** @param {PracticeGame} game @param {import("../api.js").Colour} colour */
const nameOf = (game, colour) => isolate(game.seats[colour].name);

/** The column of a move, counted from 1. @param {PracticeGame} game @param {number} ply */
export const columnAt = (game, ply) => Number.parseInt(game.moves[ply], 13);

/** What went wrong, and what to do about it. @param {PracticeGame} game @param {import("./runner.js").Fault} fault */
export function faultAdvice(game, { cause, detail = "", line = 1 }) {
  const last = game.width - 1;
  const values = { cause, detail: isolate(detail), line, last, seconds: game.timeMs / 1000 };
  return sentences(t("workshop-fault", values), game.mayNeedFirstTurn && t("workshop-first-turn"));
}

/** @param {PracticeGame} game */
export function result(game) {
  const { forfeit, winner } = game;
  if (forfeit) {
    const name = nameOf(game, forfeit.colour);
    if (!forfeit.given) return t("workshop-did-not-load", { name });
    return t("workshop-forfeited", { name });
  }
  if (!winner) return t("workshop-drawn");
  if (game.seats[winner].isVisitor) return t("workshop-you-won");
  return t("workshop-won", { name: nameOf(game, winner), reason: game.result?.reason ?? "line" });
}

/** @param {PracticeGame} game @param {number} ply */
export function move(game, ply) {
  if (ply < game.startPly) return t("workshop-given-move", { number: ply + 1 });
  const [name, column] = [nameOf(game, colourAt(ply)), columnAt(game, ply) - 1];
  return t("workshop-move", { number: ply + 1, name, column });
}

/** @param {PracticeGame} game */
export function mistake(game) {
  const reply = winningReply(game);
  return sentences(reply > 0 && t("workshop-winning-reply", { column: reply - 1 }), verdict(game));
}

/** The column, from 1, in which the opponent won straight after the mistake, or 0. @param {PracticeGame} game */
export function winningReply(game) {
  const isNext = game.mistake?.ply === game.moves.length - 2 && game.position?.result?.winner;
  return isNext ? columnAt(game, game.moves.length - 1) : 0;
}

/** @param {PracticeGame} game */
function verdict({ mistake }) {
  if (!mistake) return "";
  if (mistake.ply === null) return t("workshop-lost-from-start");
  if (!mistake.is_proven) return t("workshop-mistake-unproven");
  const columns = ANY_OF.format(mistake.sound_columns.map((column) => `${column - 1}`));
  if (mistake.isExercise) return t("workshop-right-columns", { columns });
  const kept = mistake.was_winning ? "workshop-would-have-won" : "workshop-would-have-drawn";
  return sentences(t("workshop-mistake"), t(kept, { columns }));
}

/** The heading of a turn's prints. @param {PracticeGame} game @param {Turn} turn */
export function turnHeading(game, { colour, ply, given, ms, fault }) {
  const name = nameOf(game, colour);
  if (!given) return t("workshop-turn-loading", { name });
  const values = { number: ply + 1, name, ms: Math.max(1, Math.round(ms)) };
  if (fault) return t("workshop-turn-failed", values);
  return t("workshop-turn", { ...values, column: columnAt(game, ply) - 1 });
}

/** Labels over a board's columns, which count from 1 here. @param {number[]} right @param {number[]} wrong */
export const columnNotes = (right, wrong) => [
  ...right.map((column) => ({ column, kind: "win best", text: "✓", speech: t("workshop-right") })),
  ...wrong.map((column) => ({ column, kind: "loss best", text: "✗", speech: t("workshop-wrong") })),
];
