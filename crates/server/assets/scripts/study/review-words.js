// A review in the page's language, from the solver's findings.

import { colourAt, opposite } from "../board.js";
import { sentences, t } from "../messages.js";
import { percentOf } from "../prospects.js";

/**
 * @typedef {import("../../../types/api.js").Explanation} Explanation
 * @typedef {import("../../../types/api.js").ReviewedMove} Judged
 * @typedef {import("../../../types/api.js").Review} Review
 */

/** A gap of fewer percentage points than this is within the evaluation's usual error. */
const DOUBTFUL = 15;

/** The percentage points that an unproven move seems to give away. @param {Judged} move */
const estimatedLoss = (move) => percentOf(move.best_estimate) - percentOf(move.estimate);

/** Whether another move looks clearly better than an unproven one. @param {Judged} move */
export const isDoubtful = (move) => estimatedLoss(move) >= DOUBTFUL;

/** The number of the doubtful move that seems to give away most. @param {Review} review */
export function mostDoubtful({ moves, start_ply }) {
  const doubtful = moves.slice(start_ply).filter(isDoubtful);
  const [worst] = doubtful.sort((one, other) => estimatedLoss(other) - estimatedLoss(one));
  return worst ? moves.indexOf(worst) + 1 : null;
}

/** @param {Judged} move @param {number} ply the discs before it */
function estimateText(move, ply) {
  const better = {
    column: move.estimated_best_column ?? move.column,
    percent: percentOf(move.best_estimate),
  };
  return sentences(
    t("review-estimate", { colour: colourAt(ply), percent: percentOf(move.estimate) }),
    isDoubtful(move) && move.explanation?.idea !== "missed_win"
      ? t("review-looks-better", better)
      : null,
  );
}

/** @param {string} verdict */
export const verdictName = (verdict) => t("review-verdict", { verdict });

/** What a better move would have done. @param {Judged} move */
function adviceText({ best_score: best, best_moves_to_win: moves, advised_column: column }) {
  if (best === null || column === null) return null;
  if (moves === null) return t("review-advice-draws", { column });
  const wins = moves === 1 ? "review-advice-wins-at-once" : "review-advice-wins";
  return t(best > 0 ? wins : "review-advice-holds-out", { column, moves });
}

/** What a move leads to and, if another is better, what that one does. @param {Judged} move @param {number} ply the discs before it */
export function commentText(move, ply) {
  const { score, moves_to_win: moves } = move;
  if (score === null) return move.estimate ? estimateText(move, ply) : t("review-not-proven");
  if (moves === null) return sentences(t("review-draws"), adviceText(move));
  const wins = moves === 1 ? "review-wins-at-once" : "review-wins";
  const values = { colour: colourAt(ply), other: colourAt(ply + 1), moves };
  return sentences(t(score > 0 ? wins : "review-loses", values), adviceText(move));
}

/** The id of each idea's message. @type {Record<string, string>} */
const IDEAS = {
  missed_win: "idea-missed-win",
  missed_block: "idea-missed-block",
  under_threat: "idea-under-threat",
  allowed_double_threat: "idea-allowed-double-threat",
  missed_double_threat: "idea-missed-double-threat",
  wasted_threat: "idea-wasted-threat",
};

/** @param {Explanation} explanation */
export function ideaText({ idea, colour, threats: [[column, row]], set_up }) {
  const other = opposite(colour);
  const parity = row % 2 === 1 ? "odd" : "even";
  const values = { colour, other, column, row, parity, played: set_up?.[0] ?? column };
  if (IDEAS[idea]) return t(IDEAS[idea], values);
  // The other two are an odd threat and an even one.
  const threat = set_up ? "idea-can-make-threat" : "idea-has-threat";
  return sentences(t(threat, values), t("idea-zugzwang", values));
}

/** The turning point. @param {Review} review */
export function summaryText(review) {
  const { moves, start_ply, turning_point: number } = review;
  if (number === null) {
    const isWhole = moves.slice(start_ply).every(({ score }) => score !== null);
    const doubtful = mostDoubtful(review);
    if (doubtful) return t("review-most-doubtful", { number: doubtful });
    return t(isWhole ? "review-no-change" : "review-no-proven-change");
  }
  const move = moves[number - 1];
  const lost = (move.best_score ?? 0) > 0 ? "review-lost-a-win" : "review-lost-a-draw";
  return sentences(
    t(move.verdict === "mistake" ? "review-let-a-win-slip" : lost, { number }),
    adviceText(move),
  );
}

/**
 * If the game's result is not the one on the board, that is the story.
 * @param {Judged[]} moves @param {import("../api.js").Game["result"]} result
 */
export function upsetText(moves, result) {
  const score = moves[moves.length - 1]?.score;
  if (!result || typeof score !== "number") return "";
  const leader = score === 0 ? null : colourAt(moves.length - (score > 0 ? 1 : 0));
  if (result.reason === "agreement")
    return leader ? t("review-agreed-draw", { colour: leader }) : "";
  if (!result.winner || leader === result.winner) return "";
  const values = {
    colour: opposite(result.winner),
    position: leader ? "won" : "drawn",
  };
  return t(result.reason === "timeout" ? "review-timed-out" : "review-resigned", values);
}
