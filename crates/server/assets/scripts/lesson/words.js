// What a reviewed move teaches, in the page's language. The review page and the coach share it.

import { colourAt, opposite } from "../board.js";
import { sentences, t } from "../messages.js";
import { percentOf } from "../prospects.js";

/**
 * @typedef {import("../../../types/api.js").Explanation} Explanation
 * @typedef {import("../../../types/api.js").ReviewedMove} Judged
 */

/** @param {string} verdict */
export const verdictName = (verdict) => t("review-verdict", { verdict });

/** @param {Explanation} explanation */
export const ideaName = ({ idea }) => t("idea-name", { idea });

/**
 * Whether an explanation is about the better line, and not about the one that follows the move.
 * @param {Explanation} explanation @param {number} ply the discs before the move
 */
export const isAboutBetterLine = ({ idea, colour }, ply) =>
  colour === colourAt(ply) && idea !== "wasted_threat";

/** What goes before a move's lesson. @param {Judged} move @param {number} ply the discs before it */
export function ideaHeading({ explanation }, ply) {
  if (!explanation) return "";
  const saysSoItself = explanation.idea.startsWith("missed_") || explanation.idea === "middle";
  const isMissed = isAboutBetterLine(explanation, ply) && !saysSoItself;
  return t(isMissed ? "idea-heading-missed" : "idea-heading", { name: ideaName(explanation) });
}

/** @param {Judged} move @param {number} ply */
function resultText({ score, moves_to_win, line, estimate, advised_column }, ply) {
  const sides = { colour: colourAt(ply), other: colourAt(ply + 1) };
  if (score === 0) return t("review-draws");
  // An unproven move has a line only if it loses by force.
  const moves = moves_to_win ?? (line && Math.ceil(line.moves.length / 2));
  const wins = advised_column ? "review-still-wins" : "review-wins";
  if (moves) return t((score ?? 0) > 0 ? wins : "review-loses", { ...sides, moves });
  if (!estimate) return t("review-not-proven");
  return t("review-estimate", { ...sides, percent: percentOf(estimate) });
}

/** What a better move would have done. @param {Judged} move @param {number} ply */
function adviceText(move, ply) {
  const { best_score: best, best_moves_to_win: moves, advised_column: column } = move;
  if (column === null) {
    if (move.warning !== "doubtful") return null;
    const percent = percentOf(move.best_estimate);
    return t("review-looks-better", { column: move.estimated_best_column ?? 0, percent });
  }
  if (best === null) return t("review-advice-avoids", { column });
  if (moves === null) return t("review-advice-draws", { column });
  const values = { colour: colourAt(ply), other: colourAt(ply + 1), column, moves };
  return t(best > 0 ? "review-advice-wins" : "review-advice-holds-out", values);
}

/** Why two threats cannot both be stopped. @param {Explanation} explanation */
function pairText({ colour, threats: [[first], [second]], is_magic_seven }) {
  if (first !== second) return t("idea-side-by-side", { other: opposite(colour), first, second });
  return t(is_magic_seven ? "idea-magic-seven" : "idea-stacked", { column: first });
}

/** The id of the message of each idea that needs only one. @type {Record<string, string>} */
const PLAIN_IDEAS = {
  missed_win: "idea-missed-win",
  missed_block: "idea-missed-block",
  under_threat: "idea-under-threat",
  wasted_threat: "idea-wasted-threat",
};

/** @param {Explanation} explanation */
function ideaText(explanation) {
  const { idea, colour, threats, sequence, lines_through } = explanation;
  const [[column, row], count] = [threats[0], threats.length];
  const [moves, played] = [Math.ceil(sequence.length / 2), sequence[0]?.[0] ?? column];
  const values = { colour, other: opposite(colour), column, row, moves, played, count };
  if (PLAIN_IDEAS[idea]) return t(PLAIN_IDEAS[idea], values);
  if (lines_through) {
    return t("idea-middle", { ...values, fewer: lines_through[0], count: lines_through[1] });
  }
  if (idea === "forcing_sequence")
    return sentences(t("idea-forcing", values), pairText(explanation));
  if (idea === "lasting_threat") {
    const [secondColumn, secondRow] = threats[count - 1];
    return sentences(
      t("idea-threat", values),
      count > 1 && t("idea-second-threat", { column: secondColumn, row: secondRow }),
      t("idea-fewer-moves", values),
    );
  }
  if (count === 2) return sentences(t("idea-two-threats", values), pairText(explanation));
  return sentences(
    t("idea-threat", values),
    t("idea-zugzwang", values),
    idea !== "zugzwang" && t("idea-parity", values),
  );
}

/**
 * What a move leads to, and what was better. The explanation stands beside the line that it is about.
 * @param {Judged} move @param {number} ply the discs before it
 * @returns {{ played: string, better: string }}
 */
export function lessonTexts(move, ply) {
  const [result, advice] = [resultText(move, ply), adviceText(move, ply)];
  if (!move.explanation) {
    const isDeep = move.warning && move.line && move.better_line;
    return { played: sentences(result, isDeep ? t("idea-none") : null), better: advice ?? "" };
  }
  const { idea, colour, conceded } = move.explanation;
  const how = ideaText(move.explanation);
  if (idea === "missed_win") return { played: how, better: move.score === null ? "" : result };
  if (isAboutBetterLine(move.explanation, ply)) {
    return { played: result, better: sentences(advice, how) };
  }
  const isLostAtOnce = idea === "missed_block" || idea === "under_threat";
  const column = conceded?.[0];
  return {
    played: sentences(
      !isLostAtOnce && result,
      column === move.column && t("idea-opened-hole", { colour }),
      how,
    ),
    better: sentences(
      advice,
      column === move.advised_column && t("idea-left-hole", { colour }),
      idea === "allowed_double_threat" && move.advised_column !== null && t("idea-stops-both"),
    ),
  };
}
