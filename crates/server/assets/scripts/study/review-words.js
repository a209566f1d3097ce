// The story of a game for one side: the review's heading, and the move that it opens on.

import { colourAt, opposite } from "../board.js";
import { sentences, t } from "../messages.js";

/**
 * @typedef {import("../api.js").Colour} Colour
 * @typedef {import("../api.js").Game["result"]} Result
 * @typedef {import("../../../types/api.js").ReviewedMove} Judged
 * @typedef {import("../../../types/api.js").Review} Review
 * @typedef {{ text: string, ply: number }} Story
 */

/** One side's moves, with their numbers, but for those that the game began with. @param {Review} review @param {Colour} side */
export const movesOf = ({ moves, start_ply }, side) =>
  moves
    .map((move, index) => ({ move, number: index + 1 }))
    .filter(({ number }) => number > start_ply && colourAt(number - 1) === side);

/** The word that sums a move up: its warning, or else its verdict. @param {Review} review @param {number} number */
export function standingIn({ moves, start_ply, key_moves }, number) {
  const { warning, estimate, verdict } = moves[number - 1];
  if (number <= start_ply) return "given";
  const isKey = key_moves.some(({ move }) => move === number);
  return warning ?? (isKey ? "second-best" : estimate ? "estimated" : verdict);
}

/** The side that has most to learn. @param {Review} review @param {Result} result @returns {Colour} */
export function losingSide({ turning_point, key_moves }, result) {
  if (result?.winner) return opposite(result.winner);
  return turning_point ? colourAt(turning_point - 1) : (key_moves[0]?.colour ?? "red");
}

/** Who is winning, by a score for the side that plays at `ply`. @param {number} score @param {number} ply */
const leaderOf = (score, ply) => (score === 0 ? null : colourAt(score > 0 ? ply : ply + 1));

/** If the game's result is not the one on the board, that is the story. @param {Judged[]} moves @param {Result} result */
function upsetText(moves, result) {
  const score = moves[moves.length - 1]?.score;
  if (!result || typeof score !== "number") return "";
  const leader = leaderOf(score, moves.length - 1);
  if (result.reason === "agreement")
    return leader ? t("review-agreed-draw", { colour: leader }) : "";
  if (!result.winner || leader === result.winner) return "";
  const values = {
    colour: opposite(result.winner),
    position: leader ? "won" : "drawn",
  };
  return t(result.reason === "timeout" ? "review-timed-out" : "review-resigned", values);
}

/** How the game stood throughout, if no move changed that. @param {Review} review */
function unchangedText({ moves, start_ply, turning_point }) {
  const played = moves.slice(start_ply);
  const best = played[0]?.best_score ?? null;
  if (turning_point || best === null || played.some(({ score }) => score === null)) return null;
  const colour = leaderOf(best, start_ply);
  return colour ? t("review-winning-all-along", { colour }) : t("review-drawn-all-along");
}

/** @param {Judged} move */
const estimatedLoss = (move) => (move.best_estimate ?? 0) - (move.estimate ?? 0);

/**
 * @param {Review} review @param {Result} result
 * @param {Colour} side @param {boolean} isViewer whether the words may say "you" of that side
 * @returns {Story}
 */
export function storyOf(review, result, side, isViewer) {
  const [end, upset] = [review.moves.length, upsetText(review.moves, result)];
  if (upset) return { text: upset, ply: end };
  const [who, hasWon, own] = [
    isViewer ? "you" : side,
    result?.winner === side,
    movesOf(review, side),
  ];
  const number = review.key_moves.find(({ colour }) => colour === side)?.move;
  const key = number ? review.moves[number - 1] : undefined;

  if (number && (key?.verdict === "mistake" || key?.verdict === "blunder")) {
    const lost = (key.best_score ?? 0) > 0 ? "review-lost-a-win" : "review-lost-a-draw";
    const what = t(key.verdict === "mistake" ? "review-let-a-win-slip" : lost, { who, number });
    return { text: sentences(hasWon && t("review-won-anyway", { who }), what), ply: number };
  }
  const [doubtful] = own
    .filter(({ move }) => move.warning === "doubtful")
    .sort((one, other) => estimatedLoss(other.move) - estimatedLoss(one.move));
  if (doubtful && !key?.warning) {
    const ply = doubtful.number;
    return { text: t("review-most-doubtful", { who, number: ply }), ply };
  }
  // A winner's slightly slower win is no error.
  if (number && (key?.warning || !hasWon)) {
    const text = sentences(unchangedText(review), t("review-costliest", { who, number }));
    return { text, ply: number };
  }
  const isWhole = own.every(({ move }) => move.score !== null);
  const praise = t(isWhole ? "review-no-errors" : "review-no-proven-errors", { who });
  const theirs = review.key_moves.find(({ colour }) => colour !== side)?.move;
  const ply = (hasWon && theirs) || own[own.length - 1]?.number || end;
  return { text: sentences(unchangedText(review), own.length > 0 && praise) || praise, ply };
}
